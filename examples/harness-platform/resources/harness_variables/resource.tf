## A variable of a project

resource "harness_variables" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "region"
  name       = "Region"
  type       = "String"

  spec {
    value_type  = "FIXED"
    fixed_value = "eu-west-1"
  }
}
