## For a pipeline in Git

resource "harness_input_set" "japan" {
  org_id      = "default"
  project_id  = "shop"
  pipeline_id = "rollout"
  identifier  = "japan"
  name        = "Japan"

  git_details {
    connector_ref = "account.shop_repositories"
    repo_name     = "definitions"
    branch_name   = "main"
    file_path     = ".harness/input-sets/japan.yaml"
  }

  yaml = <<-YAML
    inputSet:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: japan
      name: Japan
      pipeline:
        identifier: rollout
        variables:
          - name: region
            type: String
            value: ap-northeast-1
  YAML
}

resource "harness_overlay_input_set" "example" {
  org_id      = "default"
  project_id  = "shop"
  pipeline_id = "rollout"
  identifier  = "tokyo"
  name        = "Tokyo"

  input_set_references = [harness_input_set.japan.identifier]

  git_details {
    connector_ref = "account.shop_repositories"
    repo_name     = "definitions"
    branch_name   = "main"
    file_path     = ".harness/input-sets/tokyo.yaml"
  }
}
