## Flyway migrations that a script fetches

resource "harness_db_schema" "example" {
  org_id         = "default"
  project_id     = "shop"
  identifier     = "orders"
  name           = "Orders"
  type           = "Script"
  migration_type = "Flyway"

  changelog_script {
    image    = "alpine:3.20"
    shell    = "Sh"
    command  = "wget -O - https://files.example.com/orders.tar | tar x"
    location = "migrations"
    toml     = "flyway.toml"
  }
}
