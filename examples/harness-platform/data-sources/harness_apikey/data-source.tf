## Look up by identifier

data "harness_apikey" "example" {
  org_id      = "default"
  project_id  = "shop"
  apikey_type = "SERVICE_ACCOUNT"
  parent_id   = "deployer"
  identifier  = "build_server"
}
