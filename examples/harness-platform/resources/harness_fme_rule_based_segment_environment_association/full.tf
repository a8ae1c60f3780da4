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

resource "harness_fme_rule_based_segment" "paying" {
  org_id          = "default"
  project_id      = "shop"
  traffic_type_id = data.harness_fme_traffic_type.user.id
  name            = "paying"
}

resource "harness_fme_rule_based_segment_environment_association" "example" {
  org_id         = "default"
  project_id     = "shop"
  environment_id = harness_fme_environment.staging.id
  segment_name   = harness_fme_rule_based_segment.paying.name

  definition_json = jsonencode({
    excludedKeys = ["ana", "bo"]
    rules = [{
      condition = {
        combiner = "AND"
        matchers = [{ type = "IN_LIST_STRING", attribute = "plan", strings = ["team", "enterprise"] }]
      }
    }]
  })

  lifecycle {
    replace_triggered_by = [harness_fme_rule_based_segment.paying]
  }
}
