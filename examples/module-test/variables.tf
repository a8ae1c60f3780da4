variable "org_id" {
  description = "The organization that holds the project."
  type        = string
  default     = "default"
}

variable "team" {
  description = "The team's identifier, which becomes the project's."
  type        = string
}

variable "environments" {
  description = "The identifiers of the team's environments."
  type        = set(string)
  default     = ["staging"]

  validation {
    condition     = var.environments != toset(["production"])
    error_message = "Production needs an environment before it."
  }
}
