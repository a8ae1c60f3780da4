## Look up by identifier

data "harness_infra_variable_set" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "aws_defaults"
}
