data "harness_dashboard_folder" "example" {
  name = harness_dashboard_folder.example.name
}
