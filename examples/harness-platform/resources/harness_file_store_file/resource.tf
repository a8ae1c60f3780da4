## A file with inline content

resource "harness_file_store_folder" "deploy" {
  org_id            = "default"
  project_id        = "shop"
  identifier        = "deploy"
  name              = "deploy"
  parent_identifier = "Root"
}

resource "harness_file_store_file" "example" {
  org_id            = "default"
  project_id        = "shop"
  identifier        = "values"
  name              = "values.yaml"
  parent_identifier = harness_file_store_folder.deploy.identifier
  content           = "replicas: 1\n"
}
