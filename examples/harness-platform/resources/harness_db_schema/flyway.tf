## Flyway migrations in an archive

resource "harness_db_schema" "example" {
  org_id         = "default"
  project_id     = "shop"
  identifier     = "orders"
  name           = "Orders"
  migration_type = "Flyway"

  schema_source {
    connector    = "account.artifactory"
    archive_path = "releases/orders-1.4.zip"
    location     = "migrations"
    toml         = "flyway.toml"
  }
}
