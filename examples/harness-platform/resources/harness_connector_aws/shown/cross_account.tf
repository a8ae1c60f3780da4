## With a delegate's instance role, assuming a role in another account

resource "harness_connector_aws" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "aws"
  name       = "AWS"

  inherit_from_delegate {
    delegate_selectors = ["ec2"]
  }

  cross_account_access {
    role_arn    = "arn:aws:iam::210987654321:role/deploy"
    external_id = "shop"
  }
}
