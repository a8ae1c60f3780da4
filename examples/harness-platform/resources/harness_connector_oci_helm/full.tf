resource "harness_connector_oci_helm" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "oci_charts"
  name                = "OCI charts"
  description         = "Helm charts of the shop."
  tags                = ["team:platform"]
  url                 = "oci://registry.example.com"
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true

  credentials {
    username     = "shop-bot"
    password_ref = "account.password"
  }
}
