terraform {
  required_providers {
    harness = {
      source  = "harness/harness"
      version = "~> 0.34.0"
    }
  }
}

variable "platform_api_key" {
  sensitive = true
}

provider "harness" {
  platform_api_key = var.platform_api_key
}

resource "harness_platform_project" "shop" {
  org_id     = "default"
  identifier = "shop"
  name       = "Shop"
  tags       = []
}

resource "harness_platform_service" "cart" {
  org_id       = "default"
  project_id   = harness_platform_project.shop.id
  identifier   = "cart"
  name         = "Cart"
  force_delete = "true"
}

resource "harness_platform_environment" "staging" {
  org_id     = "default"
  project_id = harness_platform_project.shop.id
  identifier = "staging"
  name       = "Staging"
  type       = "PreProduction"
}

resource "harness_platform_pipeline" "pause" {
  for_each         = toset(["early", "late"])
  org_id           = "default"
  project_id       = harness_platform_project.shop.id
  identifier       = each.key
  name             = each.key
  template_applied = false

  yaml = <<-YAML
    pipeline:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: ${each.key}
      name: ${each.key}
      stages: []
  YAML
}
