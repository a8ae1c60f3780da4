## A scope of all production environments

resource "harness_delegate_scope" "example" {
  name              = "production"
  environment_types = ["PROD"]
}
