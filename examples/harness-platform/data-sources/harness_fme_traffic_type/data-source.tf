## A traffic type by its name
data "harness_fme_traffic_type" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "account"
}
