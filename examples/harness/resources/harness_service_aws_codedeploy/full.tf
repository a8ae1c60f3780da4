data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_aws_codedeploy" "example" {
  app_id      = data.harness_application.shop.id
  name        = "reports"
  description = "Builds the nightly sales reports."

  variable {
    name  = "schedule"
    value = "02:30"
    type  = "TEXT"
  }
}
