resource "harness_connector_awskms" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "aws_kms"
  name                = "AWS KMS"
  description         = "Encrypts the secrets of the shop."
  tags                = ["team:platform"]
  region              = "eu-west-1"
  arn_plaintext       = "arn:aws:kms:eu-west-1:123456789012:alias/harness"
  delegate_selectors  = ["linux", "eu"]
  execute_on_delegate = true
  default             = true
  force_delete        = false
  wait_for_connection = true

  credentials {
    assume_role {
      role_arn    = "arn:aws:iam::123456789012:role/harness"
      external_id = "shop"
      duration    = 900
    }
  }
}
