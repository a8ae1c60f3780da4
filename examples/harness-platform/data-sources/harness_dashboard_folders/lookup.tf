data "harness_dashboard_folders" "example" {
  name = harness_dashboard_folders.example.name
}
