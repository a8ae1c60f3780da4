## A setting of one project

resource "harness_setting" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "default_store_type_for_entities"
  value      = "REMOTE"
}
