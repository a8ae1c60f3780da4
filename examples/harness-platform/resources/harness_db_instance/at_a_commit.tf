## A database pinned to a commit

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
  commit_sha = "9fceb02d0ae598e95dc970b74767f19372d61af8"
}
