## Look up by name

data "harness_project" "example" {
  org_id = "retail"
  name   = "Checkout"
}
