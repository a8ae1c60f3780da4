data "harness_environment_service_overrides" "example" {
  org_id     = "default"
  project_id = "shop"
  env_id     = harness_environment_service_overrides.example.env_id
  service_id = harness_environment_service_overrides.example.service_id
}
