## Imported from a file in Git

resource "harness_idp_catalog_entity" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "search"
  import_from_git = true

  git_details {
    connector_ref = "account.shop_repositories"
    repo_name     = "definitions"
    file_path     = ".harness/catalog/search.yaml"
    branch_name   = "main"
  }
}
