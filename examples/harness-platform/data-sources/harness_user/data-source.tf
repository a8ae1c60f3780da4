## Look up by email address

data "harness_user" "example" {
  org_id     = "default"
  project_id = "shop"
  email      = "oncall@example.com"
}
