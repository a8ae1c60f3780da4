## Look up by identifier

data "harness_token" "example" {
  org_id      = "default"
  project_id  = "shop"
  apikey_type = "SERVICE_ACCOUNT"
  parent_id   = "deployer"
  apikey_id   = "build_server"
  identifier  = "primary"
}
