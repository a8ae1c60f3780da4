## Before Terraform 1.11, a value that the state holds

variable "database_password" {
  description = "The password of the orders database."
  type        = string
  sensitive   = true
}

resource "harness_secret_text" "example" {
  org_id                    = "default"
  project_id                = "shop"
  identifier                = "database_password"
  name                      = "Database password"
  secret_manager_identifier = "harnessSecretManager"
  value_type                = "Inline"
  value                     = var.database_password
}
