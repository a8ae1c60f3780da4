data "harness_current_account" "this" {}

resource "harness_environment" "staging" {
  org_id     = "default"
  project_id = "shop"
  identifier = "staging"
  name       = "Staging"
  type       = "PreProduction"
}

resource "harness_feature_flag_target_group" "example" {
  org_id      = "default"
  project_id  = "shop"
  account_id  = data.harness_current_account.this.account_id
  environment = harness_environment.staging.identifier
  identifier  = "early_access"
  name        = "Early access"
}
