data "harness_default_notification_template_set" "example" {
  org        = harness_default_notification_template_set.example.org
  project    = harness_default_notification_template_set.example.project
  identifier = harness_default_notification_template_set.example.identifier
}
