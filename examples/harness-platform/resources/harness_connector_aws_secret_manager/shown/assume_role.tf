## With a role that a delegate assumes

resource "harness_connector_aws_secret_manager" "example" {
  org_id             = "default"
  project_id         = "shop"
  identifier         = "aws_secrets"
  name               = "AWS Secrets Manager"
  region             = "eu-west-1"
  delegate_selectors = ["linux", "eu"]
  secret_name_prefix = "shop"

  credentials {
    assume_role {
      role_arn    = "arn:aws:iam::123456789012:role/harness"
      external_id = "shop"
      duration    = 900
    }
  }
}
