## An API key of a service account

resource "harness_service_account" "deployer" {
  org_id     = "default"
  project_id = "shop"
  identifier = "deployer"
  name       = "Deployer"
  email      = "deployer@service.example.com"
}

resource "harness_apikey" "example" {
  org_id      = "default"
  project_id  = "shop"
  apikey_type = "SERVICE_ACCOUNT"
  parent_id   = harness_service_account.deployer.identifier
  identifier  = "build_server"
  name        = "Build server"
}
