resource "harness_policyset" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "pipelines"
  name       = "Pipelines"
  type       = "pipeline"
  action     = "onsave"
}
