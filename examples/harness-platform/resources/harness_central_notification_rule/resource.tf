## Notify when a delegate is down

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

resource "harness_central_notification_rule" "example" {
  org        = "default"
  project    = "shop"
  identifier = "health"
  name       = "Health"

  notification_channel_refs = [harness_central_notification_channel.on_call.identifier]

  notification_conditions {
    condition_name = "A delegate is down"

    notification_event_configs {
      notification_entity = "DELEGATE"
      notification_event  = "DELEGATE_DOWN"
    }
  }
}
