data "harness_current_account" "this" {}

resource "harness_service_account" "example" {
  account_id  = data.harness_current_account.this.account_id
  org_id      = "default"
  project_id  = "shop"
  identifier  = "deployer"
  name        = "Release deployer"
  email       = "deployer@service.example.com"
  description = "Runs the release pipelines from the build server."
  tags        = ["team:platform", "automation"]
}
