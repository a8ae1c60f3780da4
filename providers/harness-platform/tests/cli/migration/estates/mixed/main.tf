terraform {
  required_providers {
    harness = {
      source  = "harness/harness"
      version = "0.45.1"
    }
  }
}

variable "api_key" {
  sensitive = true
}

variable "platform_api_key" {
  sensitive = true
}

provider "harness" {
  api_key          = var.api_key
  platform_api_key = var.platform_api_key
}

provider "harness" {
  alias            = "teams"
  api_key          = var.api_key
  platform_api_key = var.platform_api_key
}

resource "harness_application" "shop" {
  name = "shop"
}

resource "harness_platform_project" "shop" {
  org_id     = "default"
  identifier = "shop"
  name       = harness_application.shop.name
}

resource "harness_environment" "production" {
  provider = harness.teams
  app_id   = harness_application.shop.id
  name     = "production"
  type     = "PROD"
}

resource "harness_platform_environment" "production" {
  provider   = harness.teams
  org_id     = "default"
  project_id = harness_platform_project.shop.id
  identifier = "production"
  name       = "Production"
  type       = "Production"
}

module "service" {
  source     = "./service"
  for_each   = toset(["cart", "web"])
  providers  = { harness.owner = harness.teams }
  app_id     = harness_application.shop.id
  project_id = harness_platform_project.shop.id
  name       = each.key
}

module "secrets" {
  source = "./secrets"
}

output "services" {
  value = module.service
}

output "descriptions" {
  value = [harness_application.shop.description, harness_platform_project.shop.description]
}
