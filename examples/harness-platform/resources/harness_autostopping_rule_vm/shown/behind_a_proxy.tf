## Start tagged machines when a request reaches the proxy

variable "proxy_api_key" {
  description = "The Harness API key with which the proxy calls Harness."
  type        = string
  ephemeral   = true
  sensitive   = true
}

resource "harness_autostopping_aws_proxy" "staging" {
  name               = "staging-proxy"
  cloud_connector_id = "aws_staging"
  region             = "eu-west-1"
  vpc                = "vpc-0a1b2c3d"
  machine_type       = "t3.small"
  api_key_wo         = var.proxy_api_key
  api_key_wo_version = 1 # Raise it to send a new value.

  delete_cloud_resources_on_destroy = true
}

resource "harness_autostopping_rule_vm" "example" {
  name               = "Staging shop"
  cloud_connector_id = "aws_staging"
  idle_time_mins     = 30
  custom_domains     = ["shop.staging.example.com"]

  filter {
    regions = ["eu-west-1"]

    tags {
      key   = "app"
      value = "shop"
    }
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
}
