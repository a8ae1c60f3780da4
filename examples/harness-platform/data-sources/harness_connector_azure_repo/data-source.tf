## Look up by identifier

data "harness_connector_azure_repo" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "azure_repos"
}
