## Look up by name

data "harness_policy" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "Stage limit"
}
