resource "harness_monitored_service" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "search_production"

  request {
    name            = "Search in production"
    type            = "Application"
    service_ref     = "search"
    environment_ref = "production"
  }
}
