data "harness_db_instance" "example" {
  org_id     = harness_db_instance.example.org_id
  project_id = harness_db_instance.example.project_id
  schema     = harness_db_instance.example.schema
  identifier = harness_db_instance.example.identifier
}
