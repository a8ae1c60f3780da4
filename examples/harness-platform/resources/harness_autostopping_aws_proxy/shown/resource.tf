## A proxy in an AWS VPC, with its API key kept out of the state

variable "proxy_api_key" {
  description = "The Harness API key with which the proxy calls Harness."
  type        = string
  ephemeral   = true
  sensitive   = true
}

resource "harness_autostopping_aws_proxy" "example" {
  name               = "staging-proxy"
  cloud_connector_id = "aws_staging"
  region             = "eu-west-1"
  vpc                = "vpc-0a1b2c3d"
  machine_type       = "t3.small"
  api_key_wo         = var.proxy_api_key
  api_key_wo_version = 1 # Raise it to send a new value.

  delete_cloud_resources_on_destroy = true
}
