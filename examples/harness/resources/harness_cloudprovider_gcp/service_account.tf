resource "harness_cloudprovider_gcp" "example" {
  name           = "gcp"
  secret_file_id = "gcp_service_account_key"
}
