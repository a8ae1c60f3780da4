## With a token of the HTTP Event Collector

resource "harness_connector_splunk" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "splunk"
  name       = "Splunk"
  url        = "https://splunk.example.com:8089/"
  account_id = "exampleAccountId000000"

  hec_token {
    hec_token_ref = "account.api_token"
  }
}
