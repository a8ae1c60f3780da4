## Look up by name

data "harness_usergroup" "example" {
  org_id = "default"
  name   = "Operations"
}
