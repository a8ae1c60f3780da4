data "harness_roles" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_roles.example.identifier
}
