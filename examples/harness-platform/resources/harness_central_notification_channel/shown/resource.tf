## Datadog, with its API key kept out of the state

variable "datadog_api_key" {
  description = "An API key of the Datadog organization."
  type        = string
  ephemeral   = true
  sensitive   = true
}

resource "harness_central_notification_channel" "example" {
  org                       = "default"
  project                   = "shop"
  identifier                = "datadog"
  name                      = "Datadog"
  notification_channel_type = "DATADOG"

  channel {
    datadog_urls       = ["https://api.datadoghq.com/api/v1/events"]
    api_key_wo         = var.datadog_api_key
    api_key_wo_version = 1 # Raise it to send a new value.
  }
}
