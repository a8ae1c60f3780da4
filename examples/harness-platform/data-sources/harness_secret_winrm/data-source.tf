data "harness_secret_winrm" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_secret_winrm.example.id
}
