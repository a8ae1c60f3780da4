## Look up by identifier

data "harness_monitored_service" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "search_production"
}
