## On a push to GitLab

data "harness_application" "warehouse" {
  name = "warehouse"
}

data "harness_service" "picker" {
  app_id = data.harness_application.warehouse.id
  name   = "picker"
}

data "harness_yaml_config" "deploy" {
  app_id = data.harness_application.warehouse.id
  path   = "Setup/Applications/warehouse/Workflows/deploy.yaml"
}

data "harness_yaml_config" "image" {
  app_id = data.harness_application.warehouse.id
  path   = "Setup/Applications/warehouse/Services/picker/Artifact Servers/image.yaml"
}

resource "harness_trigger" "example" {
  app_id      = data.harness_application.warehouse.id
  name        = "deploy pushes"
  workflow_id = data.harness_yaml_config.deploy.id

  on_webhook {
    gitlab_event = "PUSH"
  }

  artifact_selection {
    service_id         = data.harness_service.picker.id
    type               = "FROM_PAYLOAD_SOURCE"
    artifact_source_id = data.harness_yaml_config.image.id
  }
}
