data "harness_infra_variable_set" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_infra_variable_set.example.identifier
}
