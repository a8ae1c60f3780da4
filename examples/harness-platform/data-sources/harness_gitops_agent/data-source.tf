## Look up by identifier

data "harness_gitops_agent" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "production"
}
