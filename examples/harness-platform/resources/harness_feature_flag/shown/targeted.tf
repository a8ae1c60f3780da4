## Turn a flag on for chosen targets in one environment

resource "harness_environment" "staging" {
  org_id     = "default"
  project_id = "shop"
  identifier = "staging"
  name       = "Staging"
  type       = "PreProduction"
}

resource "harness_feature_flag_target" "testers" {
  org_id      = "default"
  project_id  = "shop"
  environment = harness_environment.staging.identifier
  identifier  = "testers"
  name        = "Testers"
}

resource "harness_feature_flag" "example" {
  org_id                = "default"
  project_id            = "shop"
  identifier            = "new_checkout"
  name                  = "One-page checkout"
  description           = "Replaces the three steps with one"
  kind                  = "boolean"
  permanent             = false
  default_on_variation  = "shown"
  default_off_variation = "hidden"

  variation {
    identifier  = "shown"
    name        = "Shown"
    description = "The new checkout"
    value       = "true"
  }

  variation {
    identifier  = "hidden"
    name        = "Hidden"
    description = "The old checkout"
    value       = "false"
  }

  environment {
    identifier            = harness_environment.staging.identifier
    state                 = "on"
    default_on_variation  = "hidden"
    default_off_variation = "hidden"

    add_target_rule {
      variation = "shown"
      targets   = [harness_feature_flag_target.testers.identifier]
    }
  }
}
