## With a user name and password

resource "harness_connector_tas" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "tanzu"
  name       = "Tanzu"

  credentials {
    type = "ManualConfig"

    tas_manual_details {
      endpoint_url = "https://api.sys.example.com"
      username     = "shop-bot"
      password_ref = "account.password"
    }
  }
}
