## With an access key

resource "harness_cloudprovider_aws" "example" {
  name                          = "aws"
  access_key_id                 = "AKIAIOSFODNN7EXAMPLE"
  secret_access_key_secret_name = "aws_secret_access_key"
}
