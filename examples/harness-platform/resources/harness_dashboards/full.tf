resource "harness_dashboard_folder" "delivery" {
  name = "Delivery"
}

resource "harness_dashboards" "example" {
  dashboard_id        = "1"
  resource_identifier = harness_dashboard_folder.delivery.id
  name                = "Shop deployments"
  title               = "Shop deployments"
  description         = "How often the shop is deployed, and how often that fails."
}
