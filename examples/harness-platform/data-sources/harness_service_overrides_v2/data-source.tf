## Look up by identifier

data "harness_service_overrides_v2" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "account_sandbox"
}
