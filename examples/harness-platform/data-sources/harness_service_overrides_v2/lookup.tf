data "harness_service_overrides_v2" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_service_overrides_v2.example.identifier
}
