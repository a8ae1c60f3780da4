## Keep a database running in office hours

resource "harness_autostopping_rule_rds" "orders" {
  name               = "Orders database"
  cloud_connector_id = "aws_staging"

  database {
    id     = "orders-staging"
    region = "eu-west-1"
  }
}

resource "harness_autostopping_schedule" "example" {
  name          = "Office hours"
  schedule_type = "uptime"
  time_zone     = "Europe/London"
  rules         = [harness_autostopping_rule_rds.orders.identifier]

  repeats {
    days       = ["MON", "TUE", "WED", "THU", "FRI"]
    start_time = "08:30"
    end_time   = "18:00"
  }
}
