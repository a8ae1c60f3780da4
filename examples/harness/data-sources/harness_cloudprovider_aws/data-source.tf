## Look up by name

data "harness_cloudprovider_aws" "example" {
  name = "aws"
}
