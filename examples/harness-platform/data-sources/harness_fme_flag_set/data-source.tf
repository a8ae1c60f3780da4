## A flag set by its name
data "harness_fme_flag_set" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "storefront"
}
