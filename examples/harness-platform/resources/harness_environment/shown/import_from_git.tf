## Imported from a file in Git

# The file is in a Harness Code repository already, and stays the only definition.
resource "harness_environment" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "preview"
  name       = "Preview"
  type       = "PreProduction"

  git_details {
    import_from_git     = true
    is_harnesscode_repo = true
    repo_name           = "definitions"
    file_path           = ".harness/environments/preview.yaml"
    branch              = "main"
  }
}
