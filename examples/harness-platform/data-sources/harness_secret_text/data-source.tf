data "harness_secret_text" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_secret_text.example.id
}
