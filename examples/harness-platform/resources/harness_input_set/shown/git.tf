## Stored in Git, on a new branch

resource "harness_input_set" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "asia"
  name        = "Asia"
  pipeline_id = "rollout"

  git_details {
    store_type     = "REMOTE"
    connector_ref  = "account.shop_repositories"
    repo_name      = "definitions"
    file_path      = ".harness/input-sets/asia.yaml"
    branch_name    = "next"
    base_branch    = "main"
    commit_message = "Add inputs for Asia"
  }

  yaml = <<-YAML
    inputSet:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: asia
      name: Asia
      pipeline:
        identifier: rollout
        variables:
          - name: region
            type: String
            value: ap-south-1
  YAML
}
