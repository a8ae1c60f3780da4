data "harness_current_account" "this" {}

resource "harness_service_account" "deployer" {
  account_id = data.harness_current_account.this.account_id
  org_id     = "default"
  project_id = "shop"
  identifier = "deployer"
  name       = "Deployer"
  email      = "deployer@service.example.com"
}

resource "harness_apikey" "build_server" {
  account_id  = data.harness_current_account.this.account_id
  org_id      = "default"
  project_id  = "shop"
  apikey_type = "SERVICE_ACCOUNT"
  parent_id   = harness_service_account.deployer.identifier
  identifier  = "build_server"
  name        = "Build server"

  default_time_to_expire_token = 90 * 24 * 60 * 60 * 1000
}

resource "harness_token" "example" {
  account_id  = data.harness_current_account.this.account_id
  org_id      = "default"
  project_id  = "shop"
  apikey_type = "SERVICE_ACCOUNT"
  parent_id   = harness_service_account.deployer.identifier
  apikey_id   = harness_apikey.build_server.identifier
  identifier  = "primary"
  name        = "Primary"
}
