## Look up by identifier

data "harness_manual_freeze" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "peak"
}
