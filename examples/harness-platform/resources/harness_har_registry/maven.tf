data "harness_current_account" "this" {}

locals {
  space = "${data.harness_current_account.this.account_id}/default/shop"
}

resource "harness_har_registry" "example" {
  identifier   = "vendor-jars"
  parent_ref   = local.space
  space_ref    = local.space
  package_type = "MAVEN"

  config {
    type               = "UPSTREAM"
    source             = "Custom"
    url                = "https://maven.example.com/releases"
    metadata_cache_ttl = 3600
    negative_cache_ttl = 300
    auth_type          = "AccessKeySecretKey"

    auth {
      auth_type              = "AccessKeySecretKey"
      access_key_identifier  = "username"
      access_key_secret_path = data.harness_current_account.this.account_id
      secret_key_identifier  = "private_key"
      secret_key_secret_path = data.harness_current_account.this.account_id
    }
  }
}
