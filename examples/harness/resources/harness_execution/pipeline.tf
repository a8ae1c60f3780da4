data "harness_application" "warehouse" {
  name = "warehouse"
}

data "harness_yaml_config" "release" {
  app_id = data.harness_application.warehouse.id
  path   = "Setup/Applications/warehouse/Pipelines/release.yaml"
}

resource "harness_execution" "example" {
  app_id                       = data.harness_application.warehouse.id
  pipeline_id                  = data.harness_yaml_config.release.id
  continue_with_default_values = true

  service_input {
    name = "picker"

    artifact {
      source_name  = "image"
      build_number = "v43"
      parameters   = { repository = "releases" }
    }
  }

  service_input {
    name = "packer"

    artifact {
      id = "Xk3v9QmTRbWn1c7LzP0aHg"
    }

    helm_chart {
      id = "b5Jd2YsEQ4uVt8NfKw6rMA"
    }
  }
}
