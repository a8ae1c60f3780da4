resource "harness_variables" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "region"
  name        = "Home region"
  description = "Where the shop runs."
  type        = "String"

  spec {
    value_type  = "FIXED"
    fixed_value = "eu-central-1"
  }
}
