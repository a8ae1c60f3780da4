data "harness_current_account" "this" {}

resource "harness_delegatetoken" "example" {
  account_id   = data.harness_current_account.this.account_id
  org_id       = "default"
  project_id   = "shop"
  name         = "shop-cluster"
  token_status = "REVOKED"
}
