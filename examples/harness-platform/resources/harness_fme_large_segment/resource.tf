## A segment for millions of users
data "harness_fme_traffic_type" "user" {
  org_id     = "default"
  project_id = "shop"
  name       = "user"
}

resource "harness_fme_large_segment" "example" {
  org_id          = "default"
  project_id      = "shop"
  traffic_type_id = data.harness_fme_traffic_type.user.id
  name            = "subscribers"
}
