resource "harness_cloudprovider_spot" "example" {
  name              = "spot-production"
  account_id        = "act-56ef78ab"
  token_secret_name = "spot_api_token"
}
