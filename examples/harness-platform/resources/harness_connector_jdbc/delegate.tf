## With a delegate's own identity

resource "harness_connector_jdbc" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "database"
  name       = "Database"
  url        = "jdbc:postgresql://db.example.com:5432/shop"

  credentials {
    auth_type = "InheritFromDelegate"

    inherit_from_delegate {
      username = "deploy"
    }
  }
}
