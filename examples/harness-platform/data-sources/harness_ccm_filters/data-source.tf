## Look up by identifier

data "harness_ccm_filters" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "ours"
  type       = "CCMRecommendation"
}
