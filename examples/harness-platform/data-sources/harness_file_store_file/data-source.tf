## Look up by identifier

data "harness_file_store_file" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "values"
}
