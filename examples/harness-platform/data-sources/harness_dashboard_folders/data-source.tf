## Look up by name

data "harness_dashboard_folders" "example" {
  name = "Delivery"
}
