data "harness_pipeline_central_notification_rule" "example" {
  org        = harness_pipeline_central_notification_rule.example.org
  project    = harness_pipeline_central_notification_rule.example.project
  identifier = harness_pipeline_central_notification_rule.example.identifier
  name       = harness_pipeline_central_notification_rule.example.name
}
