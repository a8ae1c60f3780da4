data "harness_workspace" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_workspace.example.identifier
}
