## Watch one rule

resource "harness_autostopping_rule_rds" "orders" {
  name               = "Orders database"
  cloud_connector_id = "aws_staging"

  database {
    id     = "orders-staging"
    region = "eu-west-1"
  }
}

resource "harness_autostopping_alert" "example" {
  name         = "Orders database failures"
  events       = ["autostopping_warmup_failed", "autostopping_cooldown_failed"]
  rule_id_list = [harness_autostopping_rule_rds.orders.identifier]

  recipients {
    email = ["ops@example.com", "databases@example.com"]
  }
}
