data "harness_current_account" "this" {}

resource "harness_service_discovery_setting" "example" {
  account_id         = data.harness_current_account.this.account_id
  org_identifier     = "default"
  project_identifier = "shop"

  image_registry {
    server  = "mirror.example.com"
    account = "discovery"
  }
}
