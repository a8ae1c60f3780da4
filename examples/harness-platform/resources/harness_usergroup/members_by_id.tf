data "harness_current_user" "me" {}

resource "harness_usergroup" "example" {
  org_id     = "default"
  identifier = "operations"
  name       = "Operations leads"
  users      = [data.harness_current_user.me.uuid]
}
