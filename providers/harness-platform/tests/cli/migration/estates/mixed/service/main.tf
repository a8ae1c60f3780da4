terraform {
  required_providers {
    harness = {
      source                = "harness/harness"
      configuration_aliases = [harness.owner]
    }
  }
}

variable "app_id" {}

variable "project_id" {}

variable "name" {}

resource "harness_service_kubernetes" "this" {
  provider     = harness.owner
  app_id       = var.app_id
  name         = var.name
  helm_version = "V3"
}

resource "harness_platform_service" "this" {
  provider   = harness.owner
  org_id     = "default"
  project_id = var.project_id
  identifier = var.name
  name       = var.name
}

output "ids" {
  value = [harness_service_kubernetes.this.id, harness_platform_service.this.id]
}
