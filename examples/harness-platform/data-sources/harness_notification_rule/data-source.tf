## Look up by identifier

data "harness_notification_rule" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "low_budget"
}
