resource "harness_autostopping_gcp_proxy" "example" {
  name               = "staging-proxy"
  cloud_connector_id = "gcp_staging"
  region             = "europe-west1"
  vpc                = "projects/shop/global/networks/staging"
  zone               = "europe-west1-b"
  subnet_id          = "projects/shop/regions/europe-west1/subnetworks/web"
  machine_type       = "e2-medium"
  api_key            = "sat.example.proxy.key"
  security_groups    = ["allow-https"]
  allocate_static_ip = true

  delete_cloud_resources_on_destroy = false

  certificates {
    cert_secret_id = "projects/shop/secrets/certificate/versions/1"
    key_secret_id  = "projects/shop/secrets/private-key/versions/1"
  }
}
