## Whether a project's global freeze is on

data "harness_global_freeze" "example" {
  org_id     = "default"
  project_id = "shop"
}
