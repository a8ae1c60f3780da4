## From a value that is kept out of the state

variable "licence" {
  description = "The content of the file."
  type        = string
  ephemeral   = true
  sensitive   = true
}

resource "harness_secret_file" "example" {
  org_id                    = "default"
  project_id                = "shop"
  identifier                = "licence_file"
  name                      = "Licence file"
  secret_manager_identifier = "harnessSecretManager"
  value_wo                  = var.licence
  value_wo_version          = 1 # Raise it to send a new value.
}
