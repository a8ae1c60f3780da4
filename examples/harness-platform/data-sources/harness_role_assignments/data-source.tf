## Look up by id

variable "identifier" {
  description = "The identifier that Harness gave the assignment."
  type        = string
}

data "harness_role_assignments" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = var.identifier
}
