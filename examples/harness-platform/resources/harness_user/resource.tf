resource "harness_user" "example" {
  org_id      = "default"
  project_id  = "shop"
  email       = "oncall@example.com"
  user_groups = []
}
