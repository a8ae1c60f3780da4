## Look up by identifier

data "harness_connector_git" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "git"
}
