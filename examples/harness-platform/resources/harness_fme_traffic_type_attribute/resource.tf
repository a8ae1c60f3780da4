## The plan that an account is on
resource "harness_fme_traffic_type" "account" {
  org_id     = "default"
  project_id = "shop"
  name       = "account"
}

resource "harness_fme_traffic_type_attribute" "example" {
  org_id          = "default"
  project_id      = "shop"
  traffic_type_id = harness_fme_traffic_type.account.id
  identifier      = "plan"
  display_name    = "Plan"
  data_type       = "string"
}
