## A private repository, with its token kept out of the state

variable "git_token" {
  description = "An access token that can read the repository."
  type        = string
  ephemeral   = true
  sensitive   = true
}

resource "harness_gitops_repository" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
  identifier = "storefront"

  repo {
    repo                = "https://git.example.com/shop/storefront.git"
    connection_type     = "HTTPS"
    username            = "deployer"
    password_wo         = var.git_token
    password_wo_version = 1 # Raise it to send a new value.
  }
}
