data "harness_environment_group" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_environment_group.example.identifier
}
