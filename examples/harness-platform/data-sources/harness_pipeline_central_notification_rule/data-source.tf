## Look up by identifier

data "harness_pipeline_central_notification_rule" "example" {
  org        = "default"
  project    = "shop"
  identifier = "failures"
  name       = "Failures"
}
