resource "harness_dashboard_folders" "example" {
  name = "Delivery and builds"
}
