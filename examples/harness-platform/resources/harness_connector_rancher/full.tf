resource "harness_connector_rancher" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "rancher"
  name                = "Rancher"
  description         = "Manages the clusters of the stores."
  tags                = ["team:platform"]
  rancher_url         = "https://rancher.example.com"
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true

  bearer_token {
    bearer_token_ref = "account.api_token"
  }
}
