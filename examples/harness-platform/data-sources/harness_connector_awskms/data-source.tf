## Look up by identifier

data "harness_connector_awskms" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "aws_kms"
}
