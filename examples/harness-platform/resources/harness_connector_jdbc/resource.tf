## With a user name and password

resource "harness_connector_jdbc" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "database"
  name       = "Database"
  url        = "jdbc:postgresql://db.example.com:5432/shop"

  credentials {
    username_password {
      username     = "shop"
      password_ref = "account.password"
    }
  }
}
