data "harness_monitored_service" "example" {
  org_id     = harness_monitored_service.example.org_id
  project_id = harness_monitored_service.example.project_id
  identifier = harness_monitored_service.example.identifier
}
