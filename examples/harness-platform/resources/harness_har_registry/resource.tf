## A registry for a project's own packages

data "harness_current_account" "this" {}

locals {
  space = "${data.harness_current_account.this.account_id}/default/shop"
}

resource "harness_har_registry" "example" {
  identifier   = "shop-packages"
  parent_ref   = local.space
  space_ref    = local.space
  package_type = "DEBIAN"

  config {
    type = "VIRTUAL"
  }
}
