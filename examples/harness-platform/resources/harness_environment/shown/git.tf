## Stored in Git, on a new branch

resource "harness_environment" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "staging"
  name        = "Staging"
  description = "The last stop before customers."
  type        = "PreProduction"

  yaml = <<-YAML
    environment:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: staging
      name: Staging
      description: The last stop before customers.
      type: PreProduction
      variables:
        - name: domain
          type: String
          value: staging.example.com
  YAML

  git_details {
    store_type     = "REMOTE"
    connector_ref  = "account.shop_repositories"
    repo_name      = "deployments"
    file_path      = ".harness/environments/staging.yaml"
    branch         = "add-staging"
    is_new_branch  = true
    base_branch    = "main"
    commit_message = "Define staging"
  }
}
