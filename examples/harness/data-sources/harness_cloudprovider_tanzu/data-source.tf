## Look up by name

data "harness_cloudprovider_tanzu" "example" {
  name = "tanzu"
}
