## With an access key

resource "harness_connector_awskms" "example" {
  org_id             = "default"
  project_id         = "shop"
  identifier         = "aws_kms"
  name               = "AWS KMS"
  region             = "eu-west-1"
  arn_ref            = "account.kms_key_arn"
  delegate_selectors = ["linux"]

  credentials {
    manual {
      access_key_ref = "account.aws_access_key_id"
      secret_key_ref = "account.aws_secret_access_key"
    }
  }
}
