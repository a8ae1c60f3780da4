## Look up by name

data "harness_application" "example" {
  name = "Billing"
}
