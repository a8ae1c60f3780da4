## Imported from a file in Git

resource "harness_pipeline" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "nightly"
  name       = "Nightly"

  import_from_git = true

  git_import_info {
    connector_ref = "account.shop_repositories"
    repo_name     = "definitions"
    branch_name   = "main"
    file_path     = ".harness/pipelines/nightly.yaml"
  }

  pipeline_import_request {
    pipeline_name        = "Nightly"
    pipeline_description = "Tests the main branch."
  }
}
