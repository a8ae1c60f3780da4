data "harness_service_account" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = harness_service_account.example.name
}
