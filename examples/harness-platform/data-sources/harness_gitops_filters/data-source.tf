## Look up by identifier

data "harness_gitops_filters" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "unhealthy"
  type       = "APPLICATION"
}
