## A Liquibase changelog in Git

resource "harness_db_schema" "example" {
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
