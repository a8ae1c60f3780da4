## With OpenID Connect, and no stored key

resource "harness_connector_aws" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "aws"
  name       = "AWS"

  oidc_authentication {
    iam_role_arn          = "arn:aws:iam::123456789012:role/harness"
    oidc_session_tag_keys = ["pipeline_id", "environment_id"]
  }
}
