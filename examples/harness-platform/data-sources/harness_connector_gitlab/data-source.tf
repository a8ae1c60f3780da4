## Look up by identifier

data "harness_connector_gitlab" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "gitlab"
}
