## Look up by name

data "harness_delegate_scope" "example" {
  name = "production"
}
