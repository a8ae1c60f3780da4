## A project's settings

data "harness_service_discovery_setting" "example" {
  org_identifier     = "default"
  project_identifier = "shop"
}
