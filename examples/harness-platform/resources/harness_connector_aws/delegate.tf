resource "harness_connector_aws" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "aws"
  name       = "AWS"

  inherit_from_delegate {
    delegate_selectors = ["ec2"]
  }

  fixed_delay_backoff_strategy {
    fixed_backoff = 500
    retry_count   = 3
  }
}
