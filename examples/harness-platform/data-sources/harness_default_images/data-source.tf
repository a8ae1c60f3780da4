## List the images that the account has overridden

data "harness_default_images" "example" {
  kind       = "ci"
  infra_type = "K8"
  type       = "customer"
}
