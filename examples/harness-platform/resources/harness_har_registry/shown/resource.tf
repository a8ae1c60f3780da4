## A cache of Amazon ECR, with its access key kept out of the state

variable "aws_access_key_id" {
  description = "The id of the AWS access key."
  type        = string
  ephemeral   = true
  sensitive   = true
}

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

    auth {
      auth_type              = "AccessKeySecretKey"
      access_key_wo          = var.aws_access_key_id
      access_key_wo_version  = 1 # Raise it to send a new value.
      secret_key_identifier  = "aws_secret_access_key"
      secret_key_secret_path = data.harness_current_account.this.account_id
    }
  }
}
