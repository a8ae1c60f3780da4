## Look up by id

variable "identifier" {
  description = "The id of the GPG key."
  type        = string
}

data "harness_gitops_gnupg" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
  identifier = var.identifier
}
