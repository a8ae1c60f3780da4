data "harness_cloudprovider_aws" "example" {
  name = harness_cloudprovider_aws.example.name
}
