resource "harness_gitops_filters" "example" {
  org_id            = "default"
  project_id        = "shop"
  identifier        = "unhealthy"
  type              = "APPLICATION"
  name              = "Needs attention"
  filter_visibility = "OnlyCreator"

  filter_properties = jsonencode({
    agentIdentifiers = ["account.main"]
    healthStatus     = ["Degraded", "Missing"]
  })
}
