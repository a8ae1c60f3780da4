## A member, by email address

# It lists no members, so it leaves them to others.
resource "harness_usergroup" "responders" {
  org_id     = "default"
  identifier = "responders"
  name       = "Responders"
}

resource "harness_usergroup_member" "example" {
  org_id       = "default"
  usergroup_id = harness_usergroup.responders.identifier
  email        = "admin@example.com"
}
