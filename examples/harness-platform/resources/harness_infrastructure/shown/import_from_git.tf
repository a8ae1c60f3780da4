## Imported from a file in Git

resource "harness_environment" "qa" {
  org_id     = "default"
  project_id = "shop"
  identifier = "qa"
  name       = "QA"
  type       = "PreProduction"
}

# The file is in a Harness Code repository already, and stays the only definition.
resource "harness_infrastructure" "example" {
  org_id     = "default"
  project_id = "shop"
  env_id     = harness_environment.qa.identifier
  identifier = "edge"
  name       = "Edge"
  type       = "KubernetesDirect"

  git_details {
    import_from_git     = true
    is_harnesscode_repo = true
    repo_name           = "definitions"
    file_path           = ".harness/infrastructures/edge.yaml"
    branch              = "main"
  }
}
