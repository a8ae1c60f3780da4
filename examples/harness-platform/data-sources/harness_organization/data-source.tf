## Look up by identifier

data "harness_organization" "example" {
  identifier = "logistics"
}
