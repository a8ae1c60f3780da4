data "harness_application" "warehouse" {
  name = "warehouse"
}

data "harness_yaml_config" "deploy" {
  app_id = data.harness_application.warehouse.id
  path   = "Setup/Applications/warehouse/Workflows/deploy.yaml"
}

resource "harness_execution" "example" {
  app_id      = data.harness_application.warehouse.id
  workflow_id = data.harness_yaml_config.deploy.id
  notes       = "Started by Terraform."

  variables                        = { replicas = "3" }
  specific_hosts                   = ["rack1.example.com"]
  exclude_hosts_with_same_artifact = true

  service_input {
    name = "picker"

    artifact {
      source_name  = "image"
      build_number = "v42"
    }

    helm_chart {
      manifest_name = "chart"
      version       = "2.1.0"
    }
  }

  rerun_on            = { schema_version = "7" }
  wait_for_completion = true
  abort_on_destroy    = true

  timeouts {
    create = "45m"
  }
}
