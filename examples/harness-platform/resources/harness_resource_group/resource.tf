data "harness_current_account" "this" {}

resource "harness_resource_group" "example" {
  account_id = data.harness_current_account.this.account_id
  org_id     = "default"
  project_id = "shop"
  identifier = "releases"
  name       = "Releases"
}
