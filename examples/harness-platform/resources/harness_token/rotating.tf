## A token that is rotated with no gap

resource "harness_service_account" "deployer" {
  org_id     = "default"
  project_id = "shop"
  identifier = "deployer"
  name       = "Deployer"
  email      = "deployer@service.example.com"
}

resource "harness_apikey" "build_server" {
  org_id      = "default"
  project_id  = "shop"
  apikey_type = "SERVICE_ACCOUNT"
  parent_id   = harness_service_account.deployer.identifier
  identifier  = "build_server"
  name        = "Build server"

  default_time_to_expire_token = 90 * 24 * 60 * 60 * 1000
}

resource "harness_token" "example" {
  org_id      = "default"
  project_id  = "shop"
  apikey_type = "SERVICE_ACCOUNT"
  parent_id   = harness_service_account.deployer.identifier
  apikey_id   = harness_apikey.build_server.identifier
  identifier  = "agents"
  name        = "Build agents"
  valid_to    = 2082758400000 # 1 January 2036. A rotation does not move it.

  rotation_trigger      = "1" # Raise it for a new value.
  rotation_grace_period = "24h"
}
