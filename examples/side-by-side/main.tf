# One team part way through a move: an application still on FirstGen, and its successor on NextGen.
# Both providers take their endpoint, account and key from the HARNESS_* variables.

terraform {
  required_providers {
    harness  = { source = "harness/harness-platform" }
    firstgen = { source = "harness/harness" }
  }
}

variable "github_token" {
  description = "Reads the storefront's repositories."
  type        = string
  sensitive   = true
  default     = "not-a-real-token"
}

locals {
  environments = {
    staging    = { name = "Staging", production = false }
    production = { name = "Production", production = true }
  }
}

# FirstGen. Each block names its provider, since `harness` is the other one.

resource "harness_application" "storefront" {
  provider = firstgen

  name        = "storefront"
  description = "Deploys the web shop until NextGen takes over."
}

resource "harness_service_kubernetes" "web" {
  provider = firstgen

  app_id       = harness_application.storefront.id
  name         = "web"
  helm_version = "V3"
}

resource "harness_environment" "first_gen" {
  provider = firstgen
  for_each = local.environments

  app_id = harness_application.storefront.id
  name   = each.value.name
  type   = each.value.production ? "PROD" : "NON_PROD"
}

# NextGen.

resource "harness_organization" "commerce" {
  identifier = "commerce"
  name       = "Commerce"
}

resource "harness_project" "storefront" {
  org_id     = harness_organization.commerce.id
  identifier = "storefront"
  name       = "Storefront"
  tags       = ["first-gen-application:${harness_application.storefront.name}"]
}

resource "harness_secret_text" "github_token" {
  org_id     = harness_project.storefront.org_id
  project_id = harness_project.storefront.id
  identifier = "github_token"
  name       = "GitHub token"

  secret_manager_identifier = "harnessSecretManager"
  value_type                = "Inline"
  value                     = var.github_token
}

resource "harness_connector_github" "source" {
  org_id     = harness_project.storefront.org_id
  project_id = harness_project.storefront.id
  identifier = "github"
  name       = "GitHub"

  url             = "https://github.com/example"
  connection_type = "Account"
  validation_repo = "storefront"

  credentials {
    http {
      username  = "deploy-bot"
      token_ref = harness_secret_text.github_token.id
    }
  }
}

resource "harness_service" "web" {
  org_id     = harness_project.storefront.org_id
  project_id = harness_project.storefront.id
  identifier = "web"
  name       = "Web"
}

resource "harness_environment" "next_gen" {
  for_each = local.environments

  org_id     = harness_project.storefront.org_id
  project_id = harness_project.storefront.id
  identifier = each.key
  name       = each.value.name
  type       = each.value.production ? "Production" : "PreProduction"
}
