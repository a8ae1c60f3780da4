## With an access key

resource "harness_connector_aws" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "aws"
  name       = "AWS"

  manual {
    access_key     = "AKIAIOSFODNN7EXAMPLE"
    secret_key_ref = "account.aws_secret_access_key"
  }
}
