## Look up by name

data "harness_dashboard_folder" "example" {
  name = "Delivery"
}
