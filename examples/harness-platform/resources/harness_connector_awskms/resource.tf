resource "harness_connector_awskms" "example" {
  org_id             = "default"
  project_id         = "shop"
  identifier         = "aws_kms"
  name               = "AWS KMS"
  region             = "eu-west-1"
  arn_ref            = "account.api_token"
  delegate_selectors = ["linux"]

  credentials {
    manual {
      access_key_ref = "account.username"
      secret_key_ref = "account.password"
    }
  }
}
