## With an API token

resource "harness_cloudprovider_spot" "example" {
  name              = "spot"
  account_id        = "act-12ab34cd"
  token_secret_name = "spot_api_token"
}
