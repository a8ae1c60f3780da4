## Look up a project's registry

data "harness_current_account" "this" {}

data "harness_har_registry" "example" {
  identifier = "shop-packages"
  parent_ref = "${data.harness_current_account.this.account_id}/default/shop"
}
