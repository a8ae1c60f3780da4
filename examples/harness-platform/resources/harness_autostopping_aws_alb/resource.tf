## A new load balancer

resource "harness_autostopping_aws_alb" "example" {
  name               = "staging-web"
  cloud_connector_id = "aws_staging"
  region             = "eu-west-1"
  vpc                = "vpc-0a1b2c3d"

  delete_cloud_resources_on_destroy = true
}
