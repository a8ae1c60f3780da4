## A folder for dashboards

resource "harness_dashboard_folders" "example" {
  name = "Delivery"
}
