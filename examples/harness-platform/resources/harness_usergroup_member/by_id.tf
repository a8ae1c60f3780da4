## A member of another team's group, by user id

data "harness_current_user" "me" {}

resource "harness_usergroup_member" "example" {
  org_id       = "default"
  project_id   = "shop"
  usergroup_id = "developers"
  user_id      = data.harness_current_user.me.uuid
}
