## With a user name and password

resource "harness_connector_splunk" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "splunk"
  name       = "Splunk"
  url        = "https://splunk.example.com:8089/"
  account_id = "exampleAccountId000000"

  username_password {
    username     = "shop-bot"
    password_ref = "account.password"
  }
}
