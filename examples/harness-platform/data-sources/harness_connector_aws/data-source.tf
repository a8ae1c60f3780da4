## Look up by identifier

data "harness_connector_aws" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "aws"
}
