## With a bearer token

resource "harness_connector_rancher" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "rancher"
  name        = "Rancher"
  rancher_url = "https://rancher.example.com"

  bearer_token {
    bearer_token_ref = "account.api_token"
  }
}
