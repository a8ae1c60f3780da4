## Look up by identifier

data "harness_default_notification_template_set" "example" {
  identifier = "pipeline_mail"
}
