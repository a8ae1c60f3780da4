data "harness_project" "example" {
  org_id = "retail"
  name   = harness_project.example.name
}
