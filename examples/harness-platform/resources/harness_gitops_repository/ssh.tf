resource "harness_gitops_repository" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
  identifier = "storefront"

  repo {
    repo                     = "git@git.example.com:shop/storefront.git"
    connection_type          = "SSH"
    ssh_private_key          = "the deploy key of the repository"
    insecure_ignore_host_key = true
  }
}
