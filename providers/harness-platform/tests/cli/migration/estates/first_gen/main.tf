terraform {
  required_providers {
    harness = {
      source  = "harness/harness"
      version = "~> 0.14"
    }
  }
}

variable "api_key" {
  sensitive = true
}

provider "harness" {
  api_key = var.api_key
}

provider "harness" {
  alias   = "teams"
  api_key = var.api_key
}

data "harness_secret_manager" "default" {
  default = true
}

resource "harness_encrypted_text" "token" {
  name              = "cluster_token"
  value             = "never-returned"
  secret_manager_id = data.harness_secret_manager.default.id
}

resource "harness_cloudprovider_kubernetes" "cluster" {
  name            = "cluster"
  skip_validation = false

  authentication {
    delegate_selectors = ["in-cluster"]
  }
}

resource "harness_user" "ops" {
  provider = harness.teams
  email    = "ops@example.com"
  name     = "Operations"
}

module "application" {
  source    = "./application"
  for_each  = toset(["billing", "search"])
  providers = { harness = harness.teams }
  name      = each.key
}

output "applications" {
  value = module.application
}
