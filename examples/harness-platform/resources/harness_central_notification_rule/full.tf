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
  status     = "DISABLED"

  notification_channel_refs = [harness_central_notification_channel.on_call.identifier]

  notification_conditions {
    condition_name = "The budget runs low"

    notification_event_configs {
      notification_entity = "SERVICE_LEVEL_OBJECTIVE"
      notification_event  = "ERROR_BUDGET_REMAINING_PERCENTAGE"
      entity_identifiers  = ["checkout"]

      notification_event_data = {
        type                              = "SERVICE_LEVEL_OBJECTIVE"
        error_budget_remaining_percentage = "12.5"
      }
    }
  }

  notification_conditions {
    condition_name = "A delegate is down"

    notification_event_configs {
      notification_entity = "DELEGATE"
      notification_event  = "DELEGATE_DOWN"

      notification_event_data = {
        type               = "DELEGATE"
        delegate_group_ids = "europe,america"
      }
    }
  }

  custom_notification_template_ref {
    template_ref  = "account.health_report"
    version_label = "v2"

    variables {
      name  = "runbook"
      value = "https://wiki.example.com/runbooks"
      type  = "string"
    }
  }
}
