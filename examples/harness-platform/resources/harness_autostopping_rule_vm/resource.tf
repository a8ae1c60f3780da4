## Stop an idle machine

resource "harness_autostopping_rule_vm" "example" {
  name               = "Staging shop"
  cloud_connector_id = "aws_staging"

  filter {
    vm_ids  = ["i-0a1b2c3d"]
    regions = ["eu-west-1"]
  }
}
