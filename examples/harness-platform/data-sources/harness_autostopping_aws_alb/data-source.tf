## Look up by name

data "harness_autostopping_aws_alb" "example" {
  name               = "staging-web"
  cloud_connector_id = "aws_staging"
}
