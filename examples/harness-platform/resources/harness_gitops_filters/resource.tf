## Save a filter for degraded applications

resource "harness_gitops_filters" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "unhealthy"
  type       = "APPLICATION"
  name       = "Unhealthy"

  filter_properties = jsonencode({ healthStatus = ["Degraded"] })
}
