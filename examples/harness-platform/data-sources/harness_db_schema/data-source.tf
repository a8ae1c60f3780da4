data "harness_db_schema" "example" {
  org_id     = harness_db_schema.example.org_id
  project_id = harness_db_schema.example.project_id
  identifier = harness_db_schema.example.identifier
}
