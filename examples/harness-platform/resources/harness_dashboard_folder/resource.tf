## A folder for dashboards

resource "harness_dashboard_folder" "example" {
  name = "Delivery"
}
