## Look up by identifier

data "harness_workspace" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "network"
}
