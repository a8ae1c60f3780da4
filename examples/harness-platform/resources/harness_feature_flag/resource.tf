## A boolean flag

resource "harness_feature_flag" "example" {
  org_id                = "default"
  project_id            = "shop"
  identifier            = "new_checkout"
  name                  = "New checkout"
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
}
