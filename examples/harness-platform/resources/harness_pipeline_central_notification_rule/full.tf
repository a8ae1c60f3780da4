resource "harness_central_notification_channel" "on_call" {
  org                       = "default"
  project                   = "shop"
  identifier                = "on_call"
  name                      = "On call"
  notification_channel_type = "EMAIL"

  channel {
    email_ids = ["ops@example.com"]
  }
}

resource "harness_pipeline_central_notification_rule" "example" {
  org        = "default"
  project    = "shop"
  identifier = "failures"
  name       = "Failures"
  status     = "DISABLED"

  notification_channel_refs = [harness_central_notification_channel.on_call.identifier]

  notification_conditions {
    condition_name = "The release fails"

    notification_event_configs {
      notification_entity = "PIPELINE"
      notification_event  = "PIPELINE_FAILED"
      entity_identifiers  = ["release"]

      notification_event_data {
        type              = "PIPELINE"
        scope_identifiers = ["shop"]
      }
    }
  }

  notification_conditions {
    condition_name = "A stage fails"

    notification_event_configs {
      notification_entity = "PIPELINE"
      notification_event  = "STAGE_FAILED"
    }
  }

  custom_notification_template_ref {
    template_ref  = "account.failure_report"
    version_label = "v2"

    variables {
      name  = "runbook"
      value = "https://wiki.example.com/runbooks"
      type  = "string"
    }
  }
}
