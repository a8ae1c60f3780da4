## Share an environment variable among workspaces

resource "harness_infra_variable_set" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "aws_defaults"
  name       = "AWS defaults"

  environment_variable {
    key        = "AWS_REGION"
    value      = "eu-west-1"
    value_type = "string"
  }
}
