## With the IAM role of a delegate's service account (IRSA)

resource "harness_connector_aws" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "aws"
  name       = "AWS"

  irsa {
    delegate_selectors = ["eks"]
  }
}
