## Invite a user

resource "harness_user" "example" {
  email = "ops@example.com"
  name  = "Operations"
}
