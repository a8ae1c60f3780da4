## An IIS application

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_winrm" "example" {
  app_id        = data.harness_application.shop.id
  name          = "back-office"
  artifact_type = "IIS_APP"
}
