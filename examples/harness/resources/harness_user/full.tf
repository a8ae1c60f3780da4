resource "harness_user_group" "on_call" {
  name = "On call"
}

resource "harness_user" "example" {
  email     = "ops@example.com"
  name      = "Operations desk"
  group_ids = [harness_user_group.on_call.id]
}
