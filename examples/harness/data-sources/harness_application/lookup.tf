data "harness_application" "example" {
  name = harness_application.example.name
}
