## List a project's pipelines

data "harness_pipeline_list" "example" {
  org_id     = "default"
  project_id = "shop"
}
