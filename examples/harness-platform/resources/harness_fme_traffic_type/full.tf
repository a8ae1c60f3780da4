resource "harness_fme_traffic_type" "example" {
  org_id               = "default"
  project_id           = "shop"
  name                 = "account"
  display_attribute_id = "company"
}
