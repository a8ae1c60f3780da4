## A database that follows a branch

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
  org_id     = "default"
  project_id = "shop"
  schema     = harness_db_schema.orders.identifier
  identifier = "production"
  name       = "Production"
  connector  = "orders_database"
  branch     = "main"
}
