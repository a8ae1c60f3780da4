resource "harness_autostopping_aws_proxy" "staging" {
  name               = "staging-proxy"
  cloud_connector_id = "aws_staging"
  region             = "eu-west-1"
  vpc                = "vpc-0a1b2c3d"
  machine_type       = "t3.small"
  api_key            = "sat.example.proxy.key"

  delete_cloud_resources_on_destroy = true
}

resource "harness_autostopping_rule_vm" "cache" {
  name               = "Cache"
  cloud_connector_id = "aws_staging"

  filter {
    vm_ids = ["i-0a1b2c3d"]
  }
}

resource "harness_autostopping_rule_rds" "example" {
  name               = "Orders database"
  cloud_connector_id = "aws_staging"
  idle_time_mins     = 30
  dry_run            = true

  database {
    id     = "orders-staging"
    region = "eu-west-1"
  }

  tcp {
    proxy_id = harness_autostopping_aws_proxy.staging.identifier

    forward_rule {
      connect_on = 15432
      port       = 5432
    }
  }

  depends {
    rule_id      = harness_autostopping_rule_vm.cache.identifier
    delay_in_sec = 20
  }
}
