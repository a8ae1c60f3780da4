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

resource "harness_autostopping_rule_scale_group" "example" {
  name               = "Staging shop"
  cloud_connector_id = "aws_staging"
  idle_time_mins     = 30
  dry_run            = true
  custom_domains     = ["shop.staging.example.com"]

  scale_group {
    id        = "arn:aws:autoscaling:eu-west-1:111122223333:autoScalingGroup:4f1c"
    name      = "shop-staging"
    region    = "eu-west-1"
    zone      = "eu-west-1a"
    desired   = 3
    min       = 2
    max       = 6
    on_demand = 1
  }

  http {
    proxy_id = harness_autostopping_aws_proxy.staging.identifier

    routing {
      source_protocol = "https"
      source_port     = 443
      target_protocol = "http"
      target_port     = 8080
      action          = "forward"
      path            = "/shop"
    }

    health {
      protocol         = "http"
      port             = 8081
      path             = "/ready"
      timeout          = 25
      status_code_from = 200
      status_code_to   = 299
    }
  }

  depends {
    rule_id      = harness_autostopping_rule_rds.orders.identifier
    delay_in_sec = 20
  }
}
