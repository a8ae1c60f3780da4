resource "harness_secret_text" "example" {
  org_id                    = "default"
  project_id                = "shop"
  identifier                = "database_password"
  name                      = "Database password"
  secret_manager_identifier = "harnessSecretManager"
  value_type                = "Inline"
  value                     = "correct-horse-battery"
}
