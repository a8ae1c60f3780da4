## The pipeline that applies a project's workspaces

resource "harness_iacm_default_pipeline" "example" {
  org_id           = "default"
  project_id       = "shop"
  provisioner_type = "opentofu"
  operation        = "apply"
  pipeline         = "release"
}
