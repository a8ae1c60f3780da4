## Save a filter for one team's recommendations

resource "harness_ccm_filters" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "platform_team"
  name       = "Platform team"
  type       = "CCMRecommendation"

  filter_properties {
    filter_type = "CCMRecommendation"
    tags        = ["team:platform"]
  }
}
