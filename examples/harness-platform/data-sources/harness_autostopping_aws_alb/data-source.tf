data "harness_autostopping_aws_alb" "example" {
  name               = harness_autostopping_aws_alb.example.name
  cloud_connector_id = harness_autostopping_aws_alb.example.cloud_connector_id
}
