resource "harness_ccm_filters" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "ours"
  name       = "Our recommendations"
  type       = "CCMRecommendation"

  filter_properties {
    filter_type = "CCMRecommendation"
  }
}
