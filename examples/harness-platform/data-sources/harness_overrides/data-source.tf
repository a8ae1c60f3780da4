## Look up by identifier

data "harness_overrides" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "account_sandbox"
}
