## An SSH key for every repository under a URL

variable "deploy_key" {
  description = "The private key, in PEM form."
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
    url                        = "git@git.example.com:shop"
    ssh_private_key_wo         = var.deploy_key
    ssh_private_key_wo_version = 1 # Raise it to send a new value.
  }
}
