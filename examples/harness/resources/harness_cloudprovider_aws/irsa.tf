## With the IAM role of a delegate's service account (IRSA)

resource "harness_cloudprovider_aws" "example" {
  name              = "aws"
  use_irsa          = true
  delegate_selector = "eks"
}
