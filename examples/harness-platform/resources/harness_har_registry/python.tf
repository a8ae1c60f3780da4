## A cache of a private Python index

data "harness_current_account" "this" {}

locals {
  space = "${data.harness_current_account.this.account_id}/default/shop"
}

resource "harness_har_registry" "example" {
  identifier   = "vendor-wheels"
  parent_ref   = local.space
  space_ref    = local.space
  package_type = "PYTHON"
  metadata     = { vendor = "example.com" }

  config {
    type              = "UPSTREAM"
    source            = "Custom"
    url               = "https://packages.example.com"
    remote_url_suffix = "pypi/index"
    firewall_mode     = "QUARANTINE"
    auth_type         = "UserPassword"

    auth {
      auth_type         = "UserPassword"
      user_name         = "shop"
      secret_identifier = "password"
      secret_space_path = data.harness_current_account.this.account_id
    }
  }
}
