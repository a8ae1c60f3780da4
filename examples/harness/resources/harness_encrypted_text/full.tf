data "harness_secret_manager" "default" {
  default = true
}

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_environment" "live" {
  app_id = data.harness_application.shop.id
  name   = "live"
  type   = "PROD"
}

resource "harness_encrypted_text" "example" {
  name              = "payment_gateway_key"
  value             = "replace-with-the-next-key"
  secret_manager_id = data.harness_secret_manager.default.id

  usage_scope {
    environment_filter_type = "NON_PRODUCTION_ENVIRONMENTS"
  }

  usage_scope {
    application_id = data.harness_application.shop.id
    environment_id = harness_environment.live.id
  }
}
