## Read a service's overrides in an environment

data "harness_environment_service_overrides" "example" {
  org_id     = "default"
  project_id = "shop"
  env_id     = "qa"
  service_id = "cart"
}
