data "harness_overrides" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_overrides.example.identifier
}
