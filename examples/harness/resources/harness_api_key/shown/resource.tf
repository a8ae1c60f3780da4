## A key with the permissions of a group

resource "harness_user_group" "automation" {
  name = "Automation"
}

resource "harness_api_key" "example" {
  name           = "release builds"
  user_group_ids = [harness_user_group.automation.id]
}
