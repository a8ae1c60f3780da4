variable "reviewed" {
  description = "Set it to make an edit fail if the file has changed in Git since this revision."
  type        = object({ commit_id = optional(string), object_id = optional(string) })
  default     = {}
}

resource "harness_input_set" "europe" {
  org_id          = "default"
  project_id      = "shop"
  pipeline_id     = "rollout"
  identifier      = "europe"
  name            = "Europe"
  import_from_git = true

  git_import_info {
    connector_ref = "account.shop_repositories"
    repo_name     = "definitions"
    branch_name   = "main"
    file_path     = ".harness/input-sets/europe.yaml"
  }
}

resource "harness_overlay_input_set" "example" {
  org_id      = "default"
  project_id  = "shop"
  pipeline_id = "rollout"
  identifier  = "dublin"
  name        = "Dublin"

  input_set_references = [harness_input_set.europe.identifier]

  git_details {
    store_type           = "REMOTE"
    connector_ref        = "account.shop_repositories"
    is_harness_code_repo = false
    repo_name            = "definitions"
    file_path            = ".harness/input-sets/dublin.yaml"
    branch_name          = "next"
    base_branch          = "main"
    commit_message       = "Add an overlay for Dublin"
    last_commit_id       = var.reviewed.commit_id
    last_object_id       = var.reviewed.object_id
  }
}
