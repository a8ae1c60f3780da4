resource "harness_connector_aws_secret_manager" "example" {
  org_id                  = "default"
  project_id              = "shop"
  identifier              = "aws_secrets"
  name                    = "AWS Secrets Manager"
  description             = "Holds the secrets of the shop."
  tags                    = ["team:platform"]
  region                  = "eu-west-1"
  delegate_selectors      = ["linux", "eu"]
  execute_on_delegate     = true
  default                 = true
  secret_name_prefix      = "shop"
  use_put_secret          = true
  recovery_window_in_days = 14
  force_delete            = false
  wait_for_connection     = true

  credentials {
    assume_role {
      role_arn    = "arn:aws:iam::123456789012:role/harness"
      external_id = "shop"
      duration    = 900
    }
  }
}
