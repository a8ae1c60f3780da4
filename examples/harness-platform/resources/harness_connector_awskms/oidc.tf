## With OpenID Connect, and no stored key

resource "harness_connector_awskms" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "aws_kms"
  name                = "AWS KMS"
  region              = "eu-west-1"
  arn_plaintext       = "arn:aws:kms:eu-west-1:123456789012:alias/harness"
  execute_on_delegate = false

  credentials {
    oidc_authentication {
      iam_role_arn = "arn:aws:iam::123456789012:role/harness"
    }
  }
}
