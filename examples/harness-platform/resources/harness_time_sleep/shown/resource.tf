## Wait before using a new object

resource "harness_project" "checkout" {
  org_id     = "default"
  identifier = "checkout"
  name       = "Checkout"
}

# What depends on this starts two seconds after the project is made.
resource "harness_time_sleep" "example" {
  create_duration = "2s"

  triggers = {
    project_id = harness_project.checkout.id
  }
}
