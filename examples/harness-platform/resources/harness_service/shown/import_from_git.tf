## Imported from a file in Git

# The file is in a Harness Code repository already, and stays the only definition.
resource "harness_service" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "search"
  name       = "Search"

  import_from_git = true

  git_details {
    is_harness_code_repo = true
    repo_name            = "definitions"
    file_path            = ".harness/services/search.yaml"
    branch               = "main"
  }
}
