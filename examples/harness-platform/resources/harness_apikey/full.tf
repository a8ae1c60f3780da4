data "harness_current_account" "this" {}

resource "harness_service_account" "deployer" {
  account_id = data.harness_current_account.this.account_id
  org_id     = "default"
  project_id = "shop"
  identifier = "deployer"
  name       = "Deployer"
  email      = "deployer@service.example.com"
}

resource "harness_apikey" "example" {
  account_id  = data.harness_current_account.this.account_id
  org_id      = "default"
  project_id  = "shop"
  apikey_type = "SERVICE_ACCOUNT"
  parent_id   = harness_service_account.deployer.identifier
  identifier  = "build_server"
  name        = "Build servers"
  description = "One token for each server."
  tags        = ["rotation:weekly"]

  default_time_to_expire_token = 7 * 24 * 60 * 60 * 1000
}
