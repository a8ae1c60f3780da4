## An application

resource "harness_application" "example" {
  name = "Billing"
}
