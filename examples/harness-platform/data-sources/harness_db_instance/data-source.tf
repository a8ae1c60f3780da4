## Look up by identifier

data "harness_db_instance" "example" {
  org_id     = "default"
  project_id = "shop"
  schema     = "orders"
  identifier = "production"
}
