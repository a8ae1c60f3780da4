resource "harness_cloudprovider_aws" "example" {
  name                          = "aws-production"
  access_key_id_secret_name     = "aws_access_key_id"
  secret_access_key_secret_name = "aws_secret_access_key"

  assume_cross_account_role {
    role_arn    = "arn:aws:iam::123456789012:role/deploy"
    external_id = "harness-shop"
  }
}
