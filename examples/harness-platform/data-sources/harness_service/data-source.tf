## Look up by identifier

data "harness_service" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "cart"
}
