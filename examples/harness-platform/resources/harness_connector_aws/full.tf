resource "harness_connector_aws" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "aws"
  name                = "AWS"
  description         = "The production account."
  tags                = ["team:platform"]
  execute_on_delegate = true
  force_delete        = false
  wait_for_connection = true

  manual {
    access_key_ref     = "account.username"
    secret_key_ref     = "account.password"
    session_token_ref  = "account.api_token"
    region             = "eu-west-1"
    delegate_selectors = ["linux", "eu"]
  }

  cross_account_access {
    role_arn    = "arn:aws:iam::210987654321:role/deploy"
    external_id = "shop"
  }

  equal_jitter_backoff_strategy {
    base_delay       = 100
    max_backoff_time = 20000
    retry_count      = 5
  }
}
