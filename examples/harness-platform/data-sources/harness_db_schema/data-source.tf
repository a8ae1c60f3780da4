## Look up by identifier

data "harness_db_schema" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "orders"
}
