## Copy a dashboard into a folder

resource "harness_dashboard_folder" "delivery" {
  name = "Delivery"
}

resource "harness_dashboards" "example" {
  dashboard_id        = "1"
  resource_identifier = harness_dashboard_folder.delivery.id
  title               = "Our deployments"
}
