data "harness_service" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_service.example.identifier
}
