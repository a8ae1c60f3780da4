## Add a user to a group

data "harness_user" "admin" {
  email = "admin@example.com"
}

resource "harness_user_group" "on_call" {
  name = "On call"
}

resource "harness_add_user_to_group" "example" {
  user_id  = data.harness_user.admin.id
  group_id = harness_user_group.on_call.id
}
