data "harness_usergroup" "example" {
  org_id = "default"
  name   = harness_usergroup.example.name
}
