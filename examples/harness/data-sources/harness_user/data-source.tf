## Look up by email address

data "harness_user" "example" {
  email = "ops@example.com"
}
