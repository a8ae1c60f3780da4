resource "harness_db_schema" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "orders"
  name        = "Orders and returns"
  description = "The tables of the order service"
  tags        = ["team:orders", "mysql"]
  service     = "orders"
  type        = "Script"
  use_percona = true

  changelog_script {
    image    = "alpine:3.20"
    shell    = "Sh"
    command  = "wget -O changelog.yaml https://files.example.com/orders/changelog.yaml"
    location = "changelog.yaml"
  }
}
