resource "harness_fme_traffic_type" "account" {
  org_id     = "default"
  project_id = "shop"
  name       = "account"
}

resource "harness_fme_traffic_type_attribute" "example" {
  org_id           = "default"
  project_id       = "shop"
  traffic_type_id  = harness_fme_traffic_type.account.id
  identifier       = "plan"
  display_name     = "Plans"
  description      = "What the account pays for"
  data_type        = "SET"
  is_searchable    = true
  suggested_values = ["free", "team"]
}
