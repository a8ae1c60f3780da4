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

resource "harness_fme_feature_flag" "checkout" {
  org_id          = "default"
  project_id      = "shop"
  traffic_type_id = data.harness_fme_traffic_type.user.id
  name            = "new_checkout"
}

resource "harness_fme_feature_flag_definition" "example" {
  org_id         = "default"
  project_id     = "shop"
  environment_id = harness_fme_environment.staging.id
  flag_name      = harness_fme_feature_flag.checkout.name

  definition = jsonencode({
    defaultTreatment  = "off"
    baselineTreatment = "off"
    trafficAllocation = 50
    defaultRule       = [{ treatment = "off", size = 100 }]
    treatments = [
      { name = "on", description = "One page", keys = ["bo", "ana"], configurations = "{\"steps\":1}" },
      { name = "off", keys = [] },
    ]
    rules = [{
      buckets = [{ treatment = "on", size = 100 }]
      condition = {
        combiner = "AND"
        matchers = [{ type = "IN_LIST_STRING", attribute = "plan", strings = ["team"], negate = false }]
      }
    }]
  })
}
