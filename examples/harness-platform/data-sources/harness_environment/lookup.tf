data "harness_environment" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_environment.example.identifier
}
