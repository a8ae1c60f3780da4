## Look up by identifier

data "harness_connector_oci_helm" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "oci_charts"
}
