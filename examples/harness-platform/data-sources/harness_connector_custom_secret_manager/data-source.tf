## Look up by identifier

data "harness_connector_custom_secret_manager" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "scripted"
}
