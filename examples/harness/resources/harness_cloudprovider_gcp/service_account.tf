## With the key of a service account

resource "harness_cloudprovider_gcp" "example" {
  name           = "gcp"
  secret_file_id = "gcp_service_account_key"
}
