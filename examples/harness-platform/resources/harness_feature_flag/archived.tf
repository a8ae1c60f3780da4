resource "harness_feature_flag" "example" {
  org_id                = "default"
  project_id            = "shop"
  identifier            = "page_size"
  name                  = "Page size"
  kind                  = "int"
  owner                 = "ops@example.com"
  permanent             = false
  archived              = true
  default_on_variation  = "long"
  default_off_variation = "short"

  variation {
    identifier  = "short"
    name        = "Short"
    description = "Twenty products"
    value       = "20"
  }

  variation {
    identifier  = "long"
    name        = "Long"
    description = "Fifty products"
    value       = "50"
  }
}
