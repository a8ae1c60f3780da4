data "harness_current_account" "this" {}

resource "harness_har_lifecycle_rule" "example" {
  account_id = data.harness_current_account.this.account_id
  org_id     = "default"
  project_id = "shop"
  name       = "Keep models"
  action     = "PROTECT"

  apply_to {
    mode = "ALL_IN_SCOPE"
  }

  filter_config {
    package_type            = "HUGGINGFACE"
    model_allowed_pattern   = ["ranking-*"]
    dataset_allowed_pattern = ["orders-*"]
  }
}
