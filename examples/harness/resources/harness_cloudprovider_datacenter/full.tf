data "harness_application" "shop" {
  name = "shop"
}

resource "harness_environment" "live" {
  app_id = data.harness_application.shop.id
  name   = "live"
  type   = "PROD"
}

resource "harness_cloudprovider_datacenter" "example" {
  name = "datacenter-frankfurt"

  usage_scope {
    environment_filter_type = "NON_PRODUCTION_ENVIRONMENTS"
  }

  usage_scope {
    application_id = data.harness_application.shop.id
    environment_id = harness_environment.live.id
  }
}
