## Look up by identifier

data "harness_secret_text" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "database_password"
}
