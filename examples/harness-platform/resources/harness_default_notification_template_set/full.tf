resource "harness_default_notification_template_set" "example" {
  identifier                = "pipeline_mail"
  name                      = "Pipeline mail"
  notification_entity       = "PIPELINE"
  notification_channel_type = "EMAIL"
  description               = "The wording of mail about pipelines."
  tags                      = { team = "platform" }

  event_template_configuration_set {
    notification_events = ["PIPELINE_START"]

    template {
      template_ref  = "account.short_report"
      version_label = "v1"
    }
  }

  event_template_configuration_set {
    notification_events = ["PIPELINE_FAILED", "STAGE_FAILED"]

    template {
      template_ref  = "account.failure_report"
      version_label = "v2"

      variables {
        name  = "runbook"
        value = "https://wiki.example.com/runbooks"
        type  = "string"
      }
    }
  }
}
