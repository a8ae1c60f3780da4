data "harness_delegatetoken" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = harness_delegatetoken.example.name
}
