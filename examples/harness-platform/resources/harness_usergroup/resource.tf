resource "harness_usergroup" "example" {
  org_id     = "default"
  identifier = "operations"
  name       = "Operations"
}
