data "harness_current_account" "this" {}

resource "harness_service_account" "example" {
  account_id = data.harness_current_account.this.account_id
  org_id     = "default"
  project_id = "shop"
  identifier = "deployer"
  name       = "Deployer"
  email      = "deployer@service.example.com"
}
