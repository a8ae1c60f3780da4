data "harness_variables" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_variables.example.identifier
}
