## Stored in Git, on a new branch

resource "harness_idp_catalog_entity" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "basket"
  kind       = "component"

  yaml = <<-YAML
    apiVersion: harness.io/v1
    kind: Component
    type: service
    orgIdentifier: default
    projectIdentifier: shop
    identifier: basket
    name: Basket
    owner: group:account/_account_all_users
    spec:
      lifecycle: production
  YAML

  git_details {
    store_type     = "REMOTE"
    connector_ref  = "account.shop_repositories"
    repo_name      = "definitions"
    file_path      = ".harness/catalog/basket.yaml"
    branch_name    = "catalog"
    base_branch    = "main"
    commit_message = "Describe the basket"
  }
}
