resource "harness_autostopping_rule_rds" "orders" {
  name               = "Orders database"
  cloud_connector_id = "aws_staging"

  database {
    id     = "orders-staging"
    region = "eu-west-1"
  }
}

resource "harness_autostopping_schedule" "example" {
  name          = "Winter weekends"
  schedule_type = "downtime"
  time_zone     = "Europe/London"
  rules         = [harness_autostopping_rule_rds.orders.identifier]
  starting_from = "2030-12-01 00:00:00"
  ending_on     = "2031-02-28 23:00:00"
  priority      = 1

  repeats {
    days       = ["SAT", "SUN"]
    start_time = "00:00"
    end_time   = "24:00"
  }
}
