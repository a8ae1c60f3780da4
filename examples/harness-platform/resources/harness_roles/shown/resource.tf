## A role that runs pipelines

resource "harness_roles" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "releaser"
  name        = "Release manager"
  description = "Runs pipelines, and changes nothing."
  permissions = ["core_pipeline_view", "core_pipeline_execute", "core_environment_access"]
}
