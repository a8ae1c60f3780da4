## Over SSH, with a deploy key

variable "deploy_key" {
  description = "The private key, in PEM form."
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
    repo                       = "git@git.example.com:shop/storefront.git"
    connection_type            = "SSH"
    ssh_private_key_wo         = var.deploy_key
    ssh_private_key_wo_version = 1 # Raise it to send a new value.
  }
}
