data "harness_dashboards" "example" {
  id = harness_dashboards.example.id
}
