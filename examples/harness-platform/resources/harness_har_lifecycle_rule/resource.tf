data "harness_current_account" "this" {}

resource "harness_har_lifecycle_rule" "example" {
  account_id = data.harness_current_account.this.account_id
  org_id     = "default"
  project_id = "shop"
  name       = "Keep everything"
  action     = "PROTECT"

  apply_to {
    mode = "ALL_IN_SCOPE"
  }
}
