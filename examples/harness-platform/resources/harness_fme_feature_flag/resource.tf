## A flag for users
data "harness_fme_traffic_type" "user" {
  org_id     = "default"
  project_id = "shop"
  name       = "user"
}

resource "harness_fme_feature_flag" "example" {
  org_id          = "default"
  project_id      = "shop"
  traffic_type_id = data.harness_fme_traffic_type.user.id
  name            = "new_checkout"
}
