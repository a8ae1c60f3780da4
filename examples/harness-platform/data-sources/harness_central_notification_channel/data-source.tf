data "harness_central_notification_channel" "example" {
  org        = harness_central_notification_channel.example.org
  project    = harness_central_notification_channel.example.project
  identifier = harness_central_notification_channel.example.identifier
}
