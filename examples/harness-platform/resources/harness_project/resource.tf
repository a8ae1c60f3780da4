resource "harness_project" "example" {
  org_id     = "retail"
  identifier = "checkout"
  name       = "Checkout"
}
