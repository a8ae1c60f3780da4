resource "harness_gitx_webhook" "example" {
  org_id        = "default"
  project_id    = "shop"
  identifier    = "definitions"
  name          = "Shared definitions"
  connector_ref = "account.shop_repositories"
  repo_name     = "shared-definitions"
  folder_paths  = [".harness/pipelines", ".harness/templates"]
  is_enabled    = false

  # Harness stores neither of these, and the provider warns of that.
  description = "Paused while the repository moves."
  tags        = ["team:platform"]
}
