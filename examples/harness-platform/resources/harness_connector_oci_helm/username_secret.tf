## With a user name and password from secrets

resource "harness_connector_oci_helm" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "oci_charts"
  name       = "OCI charts"
  url        = "oci://registry.example.com"

  credentials {
    username_ref = "account.username"
    password_ref = "account.password"
  }
}
