## With an access key

resource "harness_connector_aws_secret_manager" "example" {
  org_id             = "default"
  project_id         = "shop"
  identifier         = "aws_secrets"
  name               = "AWS Secrets Manager"
  region             = "eu-west-1"
  delegate_selectors = ["linux"]

  credentials {
    manual {
      access_key_ref = "account.aws_access_key_id"
      secret_key_ref = "account.aws_secret_access_key"
    }
  }
}
