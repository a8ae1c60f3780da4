## Look up by identifier

data "harness_slo" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "fast_search"
}
