## A project's workspace
data "harness_fme_workspace" "example" {
  org_id     = "default"
  project_id = "shop"
}
