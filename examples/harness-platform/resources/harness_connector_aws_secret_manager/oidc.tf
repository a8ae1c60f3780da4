## With OpenID Connect, and no stored key

resource "harness_connector_aws_secret_manager" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "aws_secrets"
  name                = "AWS Secrets Manager"
  region              = "eu-west-1"
  execute_on_delegate = false

  credentials {
    oidc_authentication {
      iam_role_arn = "arn:aws:iam::123456789012:role/harness"
    }
  }
}
