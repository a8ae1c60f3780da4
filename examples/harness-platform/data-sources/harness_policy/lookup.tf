data "harness_policy" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = harness_policy.example.name
}
