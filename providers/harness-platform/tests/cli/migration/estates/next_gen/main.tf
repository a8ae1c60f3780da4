terraform {
  required_providers {
    harness = {
      source  = "harness/harness"
      version = "0.45.1"
    }
  }
}

variable "platform_api_key" {
  sensitive = true
}

provider "harness" {
  platform_api_key = var.platform_api_key
}

provider "harness" {
  alias            = "teams"
  platform_api_key = var.platform_api_key
}

resource "harness_platform_organization" "commerce" {
  identifier = "commerce"
  name       = "Commerce"
  tags       = []
}

resource "harness_platform_secret_text" "token" {
  org_id                    = harness_platform_organization.commerce.id
  identifier                = "github_token"
  name                      = "GitHub token"
  secret_manager_identifier = "harnessSecretManager"
  value_type                = "Inline"
  value                     = "never-returned"
}

resource "harness_platform_connector_github" "code" {
  provider        = harness.teams
  org_id          = harness_platform_organization.commerce.id
  identifier      = "github"
  name            = "GitHub"
  url             = "https://github.com/example/shop"
  connection_type = "Repo"

  credentials {
    http {
      username  = "shop-bot"
      token_ref = "org.${harness_platform_secret_text.token.id}"
    }
  }
}

module "project" {
  source    = "./project"
  for_each  = toset(["billing", "search"])
  providers = { harness = harness.teams }
  org_id    = harness_platform_organization.commerce.id
  name      = each.key
}

output "projects" {
  value = module.project
}
