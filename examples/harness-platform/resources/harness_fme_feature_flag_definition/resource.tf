## A flag that is on for a tenth of the users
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
    treatments        = [{ name = "on" }, { name = "off" }]
    defaultTreatment  = "off"
    trafficAllocation = 100
    defaultRule       = [{ treatment = "on", size = 10 }, { treatment = "off", size = 90 }]
  })
}
