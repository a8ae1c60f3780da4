## A target with attributes for rules to match

resource "harness_environment" "staging" {
  org_id     = "default"
  project_id = "shop"
  identifier = "staging"
  name       = "Staging"
  type       = "PreProduction"
}

resource "harness_feature_flag_target" "example" {
  org_id      = "default"
  project_id  = "shop"
  environment = harness_environment.staging.identifier
  identifier  = "kiosk_12"
  name        = "Kiosk at the entrance"

  attributes = {
    country = "NL"
    model   = "touch"
  }
}
