## Look up by identifier

data "harness_roles" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "releaser"
}
