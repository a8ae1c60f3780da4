## Billing data from a cost and usage report

resource "harness_connector_awscc" "example" {
  org_id           = "default"
  project_id       = "shop"
  identifier       = "aws_cost"
  name             = "AWS cost"
  account_id       = "123456789012"
  features_enabled = ["BILLING", "VISIBILITY", "OPTIMIZATION"]
  report_name      = "monthly"
  s3_bucket        = "example-billing"

  cross_account_access {
    role_arn    = "arn:aws:iam::123456789012:role/harness"
    external_id = "harness:shop"
  }
}
