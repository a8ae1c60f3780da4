## On a push to GitHub that changes certain files

data "harness_application" "warehouse" {
  name = "warehouse"
}

data "harness_yaml_config" "smoke_test" {
  app_id = data.harness_application.warehouse.id
  path   = "Setup/Applications/warehouse/Workflows/smoke-test.yaml"
}

data "harness_git_connector" "github" {
  name = "shop-github"
}

resource "harness_trigger" "example" {
  app_id      = data.harness_application.warehouse.id
  name        = "test chart changes"
  workflow_id = data.harness_yaml_config.smoke_test.id

  on_webhook {
    github_event = "PUSH"

    changed_files {
      git_connector_id = data.harness_git_connector.github.id
      repo_name        = "picker"
      branch_name      = "main"
      file_paths       = ["chart/Chart.yaml", "chart/values.yaml"]
    }
  }
}
