## A proxy in a Google Cloud network, with its API key kept out of the state

variable "proxy_api_key" {
  description = "The Harness API key with which the proxy calls Harness."
  type        = string
  ephemeral   = true
  sensitive   = true
}

resource "harness_autostopping_gcp_proxy" "example" {
  name               = "staging-proxy"
  cloud_connector_id = "gcp_staging"
  region             = "europe-west1"
  vpc                = "projects/shop/global/networks/staging"
  zone               = "europe-west1-b"
  subnet_id          = "projects/shop/regions/europe-west1/subnetworks/web"
  machine_type       = "e2-small"
  api_key_wo         = var.proxy_api_key
  api_key_wo_version = 1 # Raise it to send a new value.

  delete_cloud_resources_on_destroy = true
}
