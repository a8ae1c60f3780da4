## Flags that are evaluated for a whole account
resource "harness_fme_traffic_type" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "account"
}
