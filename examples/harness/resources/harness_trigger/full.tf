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

data "harness_yaml_config" "chart" {
  app_id = data.harness_application.warehouse.id
  path   = "Setup/Applications/warehouse/Services/picker/App Manifests/chart.yaml"
}

data "harness_encrypted_text" "webhook" {
  name = "warehouse-password"
}

resource "harness_trigger" "example" {
  app_id      = data.harness_application.warehouse.id
  name        = "deploy merged changes"
  description = "Deploys the newest release build when a pull request closes."
  workflow_id = data.harness_yaml_config.deploy.id

  on_webhook {
    github_event  = "PULL_REQUEST"
    github_action = "CLOSED"
    branch_regex  = "^main$"
    secret_id     = data.harness_encrypted_text.webhook.id
  }

  variables = {
    replicas = "3"
    commit   = "$${pull_request.merge_commit_sha}"
  }
  exclude_hosts_with_same_artifact = true

  artifact_selection {
    service_id         = data.harness_service.picker.id
    type               = "LAST_COLLECTED"
    artifact_source_id = data.harness_yaml_config.image.id
    artifact_filter    = "^release-"
    regex              = true
  }

  manifest_selection {
    service_id      = data.harness_service.picker.id
    type            = "LAST_COLLECTED"
    app_manifest_id = data.harness_yaml_config.chart.id
    version_regex   = "^2\\."
  }
}
