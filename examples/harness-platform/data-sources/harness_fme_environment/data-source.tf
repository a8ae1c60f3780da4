## An environment by its name
data "harness_fme_environment" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "staging"
}
