## Look up by identifier

data "harness_connector_github" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "github"
}
