data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_winrm" "example" {
  app_id        = data.harness_application.shop.id
  name          = "back-office"
  description   = "The site that staff use."
  artifact_type = "IIS_APP"

  variable {
    name  = "app_pool"
    value = "BackOffice"
    type  = "TEXT"
  }
}
