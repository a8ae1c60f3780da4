## Word one project's pipeline mail

resource "harness_default_notification_template_set" "example" {
  org                       = "default"
  project                   = "shop"
  identifier                = "pipeline_mail"
  name                      = "Pipeline mail"
  notification_entity       = "PIPELINE"
  notification_channel_type = "EMAIL"

  event_template_configuration_set {
    notification_events = ["PIPELINE_START"]

    template {
      template_ref  = "account.short_report"
      version_label = "v1"
    }
  }
}
