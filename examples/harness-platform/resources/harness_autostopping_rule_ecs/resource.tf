## Stop an idle ECS service

resource "harness_autostopping_rule_ecs" "example" {
  name               = "Staging shop"
  cloud_connector_id = "aws_staging"

  container {
    cluster = "staging"
    service = "shop"
    region  = "eu-west-1"
  }
}
