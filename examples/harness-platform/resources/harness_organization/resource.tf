## An organization

resource "harness_organization" "example" {
  identifier = "logistics"
  name       = "Logistics"
}
