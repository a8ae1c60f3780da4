resource "harness_connector_splunk" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "splunk"
  name                = "Splunk"
  description         = "Verifies deployments of the shop."
  tags                = ["team:platform"]
  url                 = "https://splunk.example.com:8089/"
  account_id          = "exampleAccountId000000"
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true

  bearer_token {
    bearer_token_ref = "account.api_token"
  }
}
