resource "harness_connector_vault" "example" {
  org_id                   = "default"
  project_id               = "shop"
  identifier               = "vault"
  name                     = "Vault"
  vault_url                = "https://vault.example.com"
  secret_engine_version    = 2
  renewal_interval_minutes = 10
  access_type              = "AWS_IAM"
  use_aws_iam              = true
  aws_region               = "eu-west-1"
  vault_aws_iam_role       = "delegate"
  xvault_aws_iam_server_id = "account.username"
  is_read_only             = true
  delegate_selectors       = ["ec2"]
}
