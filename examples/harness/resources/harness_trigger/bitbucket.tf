## On a merge in Bitbucket

data "harness_application" "warehouse" {
  name = "warehouse"
}

data "harness_yaml_config" "smoke_test" {
  app_id = data.harness_application.warehouse.id
  path   = "Setup/Applications/warehouse/Workflows/smoke-test.yaml"
}

resource "harness_trigger" "example" {
  app_id      = data.harness_application.warehouse.id
  name        = "test merges"
  workflow_id = data.harness_yaml_config.smoke_test.id

  on_webhook {
    bitbucket_event = "PULL_REQUEST_MERGED"
  }
}
