variable "reviewed" {
  description = "Set it to make an edit fail if the file has changed in Git since this revision."
  type        = object({ commit_id = optional(string), object_id = optional(string) })
  default     = {}
}

resource "harness_input_set" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "asia"
  name        = "Asia"
  pipeline_id = "rollout"

  git_details {
    store_type           = "REMOTE"
    connector_ref        = "account.shop_repositories"
    is_harness_code_repo = false
    repo_name            = "definitions"
    file_path            = ".harness/input-sets/asia.yaml"
    branch_name          = "next"
    base_branch          = "main"
    commit_message       = "Add inputs for Asia"
    last_commit_id       = var.reviewed.commit_id
    last_object_id       = var.reviewed.object_id

    parent_entity_connector_ref = "account.shop_repositories"
    parent_entity_repo_name     = "definitions"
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
