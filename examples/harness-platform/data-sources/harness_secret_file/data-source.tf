data "harness_secret_file" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_secret_file.example.id
}
