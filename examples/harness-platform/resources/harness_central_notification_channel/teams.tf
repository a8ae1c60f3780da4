resource "harness_central_notification_channel" "example" {
  org                       = "default"
  project                   = "shop"
  identifier                = "on_call"
  name                      = "On call"
  notification_channel_type = "MSTEAMS"

  channel {
    ms_team_keys = ["https://teams.example.com/webhook/on-call"]
  }
}
