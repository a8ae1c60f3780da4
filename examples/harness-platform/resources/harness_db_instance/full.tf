resource "harness_db_schema" "orders" {
  org_id     = "default"
  project_id = "shop"
  identifier = "orders"
  name       = "Orders"

  schema_source {
    connector = "account.shop_repositories"
    repo      = "orders"
    location  = "db/changelog.yaml"
  }
}

resource "harness_db_instance" "example" {
  org_id      = "default"
  project_id  = "shop"
  schema      = harness_db_schema.orders.identifier
  identifier  = "production"
  name        = "Production in Europe"
  description = "The primary database"
  tags        = ["region:eu"]
  connector   = "orders_database_eu"
  git_tag     = "v1.4.0"
  context     = "production"

  substitute_properties = {
    tablespace = "orders_eu"
  }
}
