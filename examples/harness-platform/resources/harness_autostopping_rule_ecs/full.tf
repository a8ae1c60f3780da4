resource "harness_autostopping_aws_proxy" "staging" {
  name               = "staging-proxy"
  cloud_connector_id = "aws_staging"
  region             = "eu-west-1"
  vpc                = "vpc-0a1b2c3d"
  machine_type       = "t3.small"
  api_key            = "sat.example.proxy.key"

  delete_cloud_resources_on_destroy = true
}

resource "harness_autostopping_rule_rds" "orders" {
  name               = "Orders database"
  cloud_connector_id = "aws_staging"

  database {
    id     = "orders-staging"
    region = "eu-west-1"
  }
}

resource "harness_autostopping_rule_ecs" "example" {
  name               = "Staging shop"
  cloud_connector_id = "aws_staging"
  idle_time_mins     = 30
  dry_run            = true
  custom_domains     = ["shop.staging.example.com"]

  container {
    cluster    = "staging"
    service    = "shop"
    region     = "eu-west-1"
    task_count = 2
  }

  http {
    proxy_id = harness_autostopping_aws_proxy.staging.identifier
  }

  depends {
    rule_id      = harness_autostopping_rule_rds.orders.identifier
    delay_in_sec = 20
  }
}
