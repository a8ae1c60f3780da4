data "harness_file_store_folder" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_file_store_folder.example.identifier
}
