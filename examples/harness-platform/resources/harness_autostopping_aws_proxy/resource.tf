resource "harness_autostopping_aws_proxy" "example" {
  name               = "staging-proxy"
  cloud_connector_id = "aws_staging"
  region             = "eu-west-1"
  vpc                = "vpc-0a1b2c3d"
  machine_type       = "t3.small"
  api_key            = "sat.example.proxy.key"

  delete_cloud_resources_on_destroy = true
}
