data "harness_resource_group" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_resource_group.example.identifier
}
