## A large segment by its name
data "harness_fme_large_segment" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "subscribers"
}
