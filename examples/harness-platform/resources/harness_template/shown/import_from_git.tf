## Imported from a file in Git

resource "harness_template" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "notify"
  name       = "Notify"
  version    = "v1"
  is_stable  = true

  import_from_git = true

  git_import_details {
    connector_ref = "account.shop_repositories"
    repo_name     = "definitions"
    branch_name   = "main"
    file_path     = ".harness/templates/notify.yaml"
  }

  template_import_request {
    template_name        = "Notify"
    template_version     = "v1"
    template_description = "Tells the team."
  }
}
