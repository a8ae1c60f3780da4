## An access token for every repository under a URL, kept out of the state

variable "git_token" {
  description = "An access token that can read the repositories."
  type        = string
  ephemeral   = true
  sensitive   = true
}

resource "harness_gitops_repo_cred" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
  identifier = "shop_repositories"

  creds {
    url                 = "https://git.example.com/shop"
    type                = "git"
    username            = "deployer"
    password_wo         = var.git_token
    password_wo_version = 1 # Raise it to send a new value.
  }
}
