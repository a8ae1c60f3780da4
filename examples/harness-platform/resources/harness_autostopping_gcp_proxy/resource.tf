resource "harness_autostopping_gcp_proxy" "example" {
  name               = "staging-proxy"
  cloud_connector_id = "gcp_staging"
  region             = "europe-west1"
  vpc                = "projects/shop/global/networks/staging"
  zone               = "europe-west1-b"
  subnet_id          = "projects/shop/regions/europe-west1/subnetworks/web"
  machine_type       = "e2-small"
  api_key            = "sat.example.proxy.key"

  delete_cloud_resources_on_destroy = true
}
