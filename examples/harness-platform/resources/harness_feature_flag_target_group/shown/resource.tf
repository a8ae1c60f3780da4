## A group of targets, by name and by rule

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

resource "harness_feature_flag_target" "kiosks" {
  org_id      = "default"
  project_id  = "shop"
  environment = harness_environment.staging.identifier
  identifier  = "kiosks"
  name        = "Kiosks"
}

resource "harness_feature_flag_target_group" "example" {
  org_id      = "default"
  project_id  = "shop"
  environment = harness_environment.staging.identifier
  identifier  = "early_access"
  name        = "Early access and staff"
  included    = [harness_feature_flag_target.testers.identifier]
  excluded    = [harness_feature_flag_target.kiosks.identifier]

  rule {
    attribute = "email"
    op        = "ends_with"
    values    = ["@example.com"]
  }

  rule {
    attribute = "plan"
    op        = "in"
    values    = ["free", "trial"]
    negate    = true
  }
}
