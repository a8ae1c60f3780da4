## Anonymous access to public charts

resource "harness_connector_oci_helm" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "oci_charts"
  name       = "OCI charts"
  url        = "oci://registry.example.com"
}
