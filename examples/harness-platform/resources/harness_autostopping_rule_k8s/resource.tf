## Scale down an idle deployment

resource "harness_autostopping_rule_k8s" "example" {
  name               = "storefront"
  cloud_connector_id = "aws_staging"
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
      idleTimeMins: 15
  YAML
}
