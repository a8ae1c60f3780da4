## Inventory of an account's resources

resource "harness_connector_awscc" "example" {
  org_id           = "default"
  project_id       = "shop"
  identifier       = "aws_cost"
  name             = "AWS cost"
  account_id       = "123456789012"
  features_enabled = ["VISIBILITY"]

  cross_account_access {
    role_arn    = "arn:aws:iam::123456789012:role/harness"
    external_id = "harness:shop"
  }
}
