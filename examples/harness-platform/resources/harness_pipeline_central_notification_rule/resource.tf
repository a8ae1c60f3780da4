## Notify when any pipeline fails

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

  notification_channel_refs = [harness_central_notification_channel.on_call.identifier]

  notification_conditions {
    condition_name = "Any pipeline fails"

    notification_event_configs {
      notification_entity = "PIPELINE"
      notification_event  = "PIPELINE_FAILED"
    }
  }
}
