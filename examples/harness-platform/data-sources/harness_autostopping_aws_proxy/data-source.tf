## Look up by name

data "harness_autostopping_aws_proxy" "example" {
  name               = "staging-proxy"
  cloud_connector_id = "aws_staging"
}
