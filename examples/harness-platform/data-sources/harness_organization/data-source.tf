data "harness_organization" "example" {
  identifier = harness_organization.example.id
}
