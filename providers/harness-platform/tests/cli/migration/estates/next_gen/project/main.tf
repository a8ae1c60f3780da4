terraform {
  required_providers {
    harness = {
      source  = "harness/harness"
      version = ">= 0.41"
    }
  }
}

variable "org_id" {}

variable "name" {}

resource "harness_platform_project" "this" {
  org_id     = var.org_id
  identifier = var.name
  name       = title(var.name)
}

resource "harness_platform_environment" "stage" {
  count       = 2
  org_id      = var.org_id
  project_id  = harness_platform_project.this.id
  identifier  = ["staging", "production"][count.index]
  name        = ["Staging", "Production"][count.index]
  type        = ["PreProduction", "Production"][count.index]
  description = ""
}

resource "harness_platform_pipeline" "pause" {
  org_id     = var.org_id
  project_id = harness_platform_project.this.id
  identifier = "pause"
  name       = "Pause"

  yaml = <<-YAML
    pipeline:
      orgIdentifier: ${var.org_id}
      projectIdentifier: ${harness_platform_project.this.id}
      identifier: pause
      name: Pause
      stages:
        - stage:
            identifier: pause
            name: Pause
            type: Custom
            spec:
              execution:
                steps:
                  - step: { identifier: wait, name: Wait, type: Wait, spec: { duration: 1m } }
  YAML
}

output "project" {
  value = [for name in ["id", "color", "description", "tags"] : harness_platform_project.this[name]]
}

output "environments" {
  value = harness_platform_environment.stage[*].id
}
