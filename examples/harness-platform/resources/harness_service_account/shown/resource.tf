## A service account of a project

resource "harness_service_account" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "deployer"
  name       = "Deployer"
  email      = "deployer@service.example.com"
}
