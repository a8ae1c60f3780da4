variable "reviewed" {
  description = "Set these to refuse the commit if someone has changed the file since."
  type        = object({ commit_id = optional(string), object_id = optional(string) })
  default     = {}
}

resource "harness_environment" "example" {
  org_id       = "default"
  project_id   = "shop"
  identifier   = "staging"
  name         = "Staging with live data"
  description  = "The last stop before customers."
  type         = "Production"
  color        = "#2E7D32"
  tags         = ["region:eu", "window:09:30"]
  force_delete = false

  yaml = <<-YAML
    environment:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: staging
      name: Staging with live data
      description: The last stop before customers.
      type: Production
      variables:
        - name: domain
          type: String
          value: staging.example.com
  YAML

  git_details {
    store_type     = "REMOTE"
    connector_ref  = "account.shop_repositories"
    repo_name      = "deployments"
    file_path      = ".harness/environments/staging.yaml"
    branch         = "add-staging"
    is_new_branch  = true
    base_branch    = "main"
    commit_message = "Define staging"
    last_commit_id = var.reviewed.commit_id
    last_object_id = var.reviewed.object_id

    load_from_cache             = "false"
    load_from_fallback_branch   = true
    parent_entity_connector_ref = "account.shop_repositories"
    parent_entity_repo_name     = "pipelines"
  }
}
