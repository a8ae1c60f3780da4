## Stop an idle database

resource "harness_autostopping_rule_rds" "example" {
  name               = "Orders database"
  cloud_connector_id = "aws_staging"

  database {
    id     = "orders-staging"
    region = "eu-west-1"
  }
}
