resource "harness_fme_flag_set" "example" {
  org_id      = "default"
  project_id  = "shop"
  name        = "storefront"
  description = "Flags that the browser reads"
}
