resource "harness_autostopping_rule_rds" "orders" {
  name               = "Orders database"
  cloud_connector_id = "aws_staging"

  database {
    id     = "orders-staging"
    region = "eu-west-1"
  }
}

resource "harness_autostopping_rule_k8s" "example" {
  name               = "storefront"
  cloud_connector_id = "aws_staging"
  idle_time_mins     = 30
  dry_run            = true
  k8s_connector_id   = "staging_cluster_costs"
  k8s_namespace      = "shop"

  rule_yaml = <<-YAML
    apiVersion: ccm.harness.io/v1
    kind: AutoStoppingRule
    metadata:
      name: storefront
      namespace: shop
    spec:
      workloadName: storefront
      workloadType: Deployment
      idleTimeMins: 30
  YAML

  depends {
    rule_id      = harness_autostopping_rule_rds.orders.identifier
    delay_in_sec = 20
  }
}
