data "harness_application" "shop" {
  name = "shop"
}

resource "harness_environment" "live" {
  app_id = data.harness_application.shop.id
  name   = "live"
  type   = "PROD"
}

resource "harness_cloudprovider_gcp" "example" {
  name               = "gcp-europe"
  delegate_selectors = ["gke", "europe"]
  skip_validation    = true

  usage_scope {
    application_id = data.harness_application.shop.id
    environment_id = harness_environment.live.id
  }
}
