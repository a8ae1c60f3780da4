## Look up by identifier

data "harness_triggers" "example" {
  org_id     = "default"
  project_id = "shop"
  target_id  = "release"
  identifier = "start"
}
