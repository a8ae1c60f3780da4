resource "harness_connector_aws_secret_manager" "example" {
  org_id                        = "default"
  project_id                    = "shop"
  identifier                    = "aws_secrets"
  name                          = "AWS Secrets Manager"
  region                        = "eu-west-1"
  force_delete_without_recovery = true
  delegate_selectors            = ["ec2"]

  credentials {
    inherit_from_delegate = true
  }
}
