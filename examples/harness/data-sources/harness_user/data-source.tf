data "harness_user" "example" {
  email = harness_user.example.email
}
