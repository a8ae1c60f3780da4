## With a delegate's own role

resource "harness_connector_awskms" "example" {
  org_id             = "default"
  project_id         = "shop"
  identifier         = "aws_kms"
  name               = "AWS KMS"
  region             = "eu-west-1"
  arn_plaintext      = "arn:aws:kms:eu-west-1:123456789012:alias/harness"
  delegate_selectors = ["ec2"]

  credentials {
    inherit_from_delegate = true
  }
}
