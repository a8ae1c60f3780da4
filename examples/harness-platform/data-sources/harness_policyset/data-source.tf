## Look up by identifier

data "harness_policyset" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "pipelines"
}
