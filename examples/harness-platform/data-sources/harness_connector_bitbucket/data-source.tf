## Look up by identifier

data "harness_connector_bitbucket" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "bitbucket"
}
