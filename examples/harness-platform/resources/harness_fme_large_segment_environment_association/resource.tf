## A segment that is on in staging
data "harness_fme_traffic_type" "user" {
  org_id     = "default"
  project_id = "shop"
  name       = "user"
}

resource "harness_fme_environment" "staging" {
  org_id     = "default"
  project_id = "shop"
  name       = "staging"
}

resource "harness_fme_large_segment" "subscribers" {
  org_id          = "default"
  project_id      = "shop"
  traffic_type_id = data.harness_fme_traffic_type.user.id
  name            = "subscribers"
}

resource "harness_fme_large_segment_environment_association" "example" {
  org_id         = "default"
  project_id     = "shop"
  environment_id = harness_fme_environment.staging.id
  segment_name   = harness_fme_large_segment.subscribers.name

  lifecycle {
    replace_triggered_by = [harness_fme_large_segment.subscribers]
  }
}
