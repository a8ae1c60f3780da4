## Look up by identifier

data "harness_gitx_webhook" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "definitions"
}
