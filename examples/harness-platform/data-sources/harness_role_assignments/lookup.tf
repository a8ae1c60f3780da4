data "harness_role_assignments" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_role_assignments.example.identifier
}
