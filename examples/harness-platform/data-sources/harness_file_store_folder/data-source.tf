## Look up by identifier

data "harness_file_store_folder" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "manifests"
}
