## Look up by provisioner and operation

data "harness_iacm_default_pipeline" "example" {
  org_id           = "default"
  project_id       = "shop"
  provisioner_type = "opentofu"
  operation        = "apply"
}
