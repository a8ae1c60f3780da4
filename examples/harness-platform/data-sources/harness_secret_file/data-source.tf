## Look up by identifier

data "harness_secret_file" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "licence_file"
}
