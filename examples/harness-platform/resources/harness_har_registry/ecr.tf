data "harness_current_account" "this" {}

locals {
  space = "${data.harness_current_account.this.account_id}/default/shop"
}

resource "harness_har_registry" "example" {
  identifier   = "vendor-images"
  parent_ref   = local.space
  space_ref    = local.space
  package_type = "DOCKER"

  config {
    type      = "UPSTREAM"
    source    = "AwsEcr"
    url       = "https://123456789012.dkr.ecr.eu-west-1.amazonaws.com"
    auth_type = "AccessKeySecretKey"

    # Give the access key either as text, as here, or as a secret.
    auth {
      auth_type              = "AccessKeySecretKey"
      access_key             = "example-access-key"
      secret_key_identifier  = "private_key"
      secret_key_secret_path = data.harness_current_account.this.account_id
    }
  }
}
