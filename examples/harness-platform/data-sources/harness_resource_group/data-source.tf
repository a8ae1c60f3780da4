## Look up by identifier

data "harness_resource_group" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "releases"
}
