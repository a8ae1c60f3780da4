data "harness_notification_rule" "example" {
  org_id     = harness_notification_rule.example.org_id
  project_id = harness_notification_rule.example.project_id
  identifier = harness_notification_rule.example.identifier
}
