## A value that is kept out of the state

variable "database_password" {
  description = "The password of the orders database."
  type        = string
  ephemeral   = true
  sensitive   = true
}

resource "harness_secret_text" "example" {
  org_id                    = "default"
  project_id                = "shop"
  identifier                = "database_password"
  name                      = "Database password"
  secret_manager_identifier = "harnessSecretManager"
  value_type                = "Inline"
  value_wo                  = var.database_password
  value_wo_version          = 1 # Raise it to send a new value.
}
