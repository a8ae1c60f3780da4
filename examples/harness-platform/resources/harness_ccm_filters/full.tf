resource "harness_ccm_filters" "example" {
  org_id            = "default"
  project_id        = "shop"
  identifier        = "ours"
  name              = "My recommendations"
  type              = "CCMRecommendation"
  filter_visibility = "OnlyCreator"

  filter_properties {
    filter_type = "CCMRecommendation"
    tags        = ["team:platform", "reviewed"]
  }
}
