## Look up by name

data "harness_cloudprovider_azure" "example" {
  name = "azure"
}
