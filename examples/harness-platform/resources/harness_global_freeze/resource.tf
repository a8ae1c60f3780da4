## Freeze a project for four days

resource "harness_global_freeze" "example" {
  org_id     = "default"
  project_id = "shop"
  time_zone  = "Europe/London"
  start_time = "2030-11-29 06:00 AM"
  duration   = "4d"
}
