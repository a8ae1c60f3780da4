terraform {
  required_providers {
    harness = {
      source  = "harness/harness"
      version = ">= 0.2"
    }
  }
}

variable "name" {}

resource "harness_application" "this" {
  name = var.name
}

resource "harness_service_kubernetes" "this" {
  app_id       = harness_application.this.id
  name         = "web"
  description  = ""
  helm_version = "V3"
}

resource "harness_environment" "stage" {
  count  = 2
  app_id = harness_application.this.id
  name   = ["staging", "production"][count.index]
  type   = ["NON_PROD", "PROD"][count.index]
}

output "description" {
  value = harness_application.this.description
}

output "environments" {
  value = harness_environment.stage[*].id
}
