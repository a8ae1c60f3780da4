resource "harness_global_freeze" "example" {
  org_id     = "default"
  project_id = "shop"
  time_zone  = "America/New_York"
  start_time = "2030-12-21 05:00 PM"
  end_time   = "2031-01-02 09:00 AM"
}
