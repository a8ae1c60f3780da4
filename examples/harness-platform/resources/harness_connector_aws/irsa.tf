resource "harness_connector_aws" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "aws"
  name       = "AWS"

  irsa {
    delegate_selectors = ["eks"]
  }

  full_jitter_backoff_strategy {
    base_delay       = 200
    max_backoff_time = 10000
    retry_count      = 4
  }
}
