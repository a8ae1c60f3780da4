resource "harness_gitops_repo_cred" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
  identifier = "shop_repositories"

  creds {
    url             = "git@git.example.com:shop"
    ssh_private_key = "the deploy key of the team"
  }
}
