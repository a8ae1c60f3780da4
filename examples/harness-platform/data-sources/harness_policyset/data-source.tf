data "harness_policyset" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_policyset.example.identifier
}
