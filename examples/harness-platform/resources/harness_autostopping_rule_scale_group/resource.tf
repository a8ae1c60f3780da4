## Scale down an idle Auto Scaling group

resource "harness_autostopping_rule_scale_group" "example" {
  name               = "Staging shop"
  cloud_connector_id = "aws_staging"

  scale_group {
    id        = "arn:aws:autoscaling:eu-west-1:111122223333:autoScalingGroup:4f1c"
    name      = "shop-staging"
    region    = "eu-west-1"
    desired   = 2
    min       = 1
    max       = 4
    on_demand = 2
  }
}
