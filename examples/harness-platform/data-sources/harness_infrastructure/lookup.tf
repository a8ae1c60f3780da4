data "harness_infrastructure" "example" {
  org_id     = "default"
  project_id = "shop"
  env_id     = harness_infrastructure.example.env_id
  identifier = harness_infrastructure.example.identifier
}
