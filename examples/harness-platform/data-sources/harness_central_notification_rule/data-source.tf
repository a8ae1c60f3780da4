data "harness_central_notification_rule" "example" {
  org        = harness_central_notification_rule.example.org
  project    = harness_central_notification_rule.example.project
  identifier = harness_central_notification_rule.example.identifier
}
