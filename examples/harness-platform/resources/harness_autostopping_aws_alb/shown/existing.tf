## A load balancer that exists already

resource "harness_autostopping_aws_alb" "example" {
  name               = "staging-web"
  cloud_connector_id = "aws_staging"
  region             = "eu-west-1"
  vpc                = "vpc-0a1b2c3d"
  alb_arn            = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/app/web/50dc6c49"
  certificate_id     = "arn:aws:acm:eu-west-1:111122223333:certificate/7f3a"
  security_groups    = ["sg-0web"]

  delete_cloud_resources_on_destroy = false
}
