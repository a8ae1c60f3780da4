resource "harness_file_store_folder" "example" {
  org_id            = "default"
  project_id        = "shop"
  identifier        = "manifests"
  name              = "kubernetes"
  description       = "The manifests of every service."
  parent_identifier = "Root"
  tags              = ["team:platform", "window:09:30", "reviewed"]
}
