## Look up by identifier

data "harness_connector_aws_secret_manager" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "aws_secrets"
}
