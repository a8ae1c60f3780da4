## A folder at the root

resource "harness_file_store_folder" "example" {
  org_id            = "default"
  project_id        = "shop"
  identifier        = "manifests"
  name              = "manifests"
  parent_identifier = "Root"
}
