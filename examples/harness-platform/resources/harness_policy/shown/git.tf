## Stored in Git, on a new branch

resource "harness_policy" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "stage_limit"
  name       = "Stage limit"

  git_connector_ref = "account.shop_repositories"
  git_repo          = "definitions"
  git_path          = ".harness/policies/stage_limit.rego"
  git_branch        = "policies"
  git_is_new_branch = true
  git_base_branch   = "main"
  git_commit_msg    = "Limit the stages of a pipeline"

  rego = <<-EOT
    package pipeline

    deny["A pipeline can have at most 10 stages."] {
      count(input.pipeline.stages) > 10
    }
  EOT
}
