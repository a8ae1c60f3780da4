## Imported from a file in Git

resource "harness_input_set" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "europe"
  name        = "Europe"
  pipeline_id = "rollout"

  import_from_git = true

  git_import_info {
    connector_ref = "account.shop_repositories"
    repo_name     = "definitions"
    branch_name   = "main"
    file_path     = ".harness/input-sets/europe.yaml"
  }

  input_set_import_request {
    input_set_name        = "Europe"
    input_set_description = "Rolls out to Ireland."
  }
}
