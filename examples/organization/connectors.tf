# What the organization shares. Its projects refer to these with the prefix `org.`.

resource "harness_secret_text" "github_token" {
  org_id                    = local.org_id
  identifier                = "github_token"
  name                      = "GitHub token"
  secret_manager_identifier = "harnessSecretManager"
  value_type                = "Inline"
  value                     = var.github_token
}

resource "harness_connector_github" "this" {
  org_id          = local.org_id
  identifier      = "github"
  name            = "GitHub"
  url             = "https://github.com/example"
  connection_type = "Account"
  validation_repo = "checkout"

  credentials {
    http {
      username  = "commerce-bot"
      token_ref = "org.${harness_secret_text.github_token.id}"
    }
  }

  api_authentication {
    token_ref = "org.${harness_secret_text.github_token.id}"
  }
}

resource "harness_connector_kubernetes" "cluster" {
  for_each = local.environments

  org_id     = local.org_id
  identifier = "${each.key}_cluster"
  name       = "${each.value.name} cluster"

  inherit_from_delegate {
    delegate_selectors = [each.key]
  }
}
