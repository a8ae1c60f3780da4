data "harness_user" "example" {
  org_id     = "default"
  project_id = "shop"
  email      = harness_user.example.email
}
