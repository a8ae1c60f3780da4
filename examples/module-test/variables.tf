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

variable "members" {
  description = "The email addresses of the users who may run the team's pipelines."
  type        = set(string)
  default     = []
}

variable "repository" {
  description = "The repository in Harness Code that holds `pipelines/release.yaml`, if the team has one."
  type        = string
  default     = null
}

variable "smoke_test_script" {
  description = "What the smoke test runs."
  type        = string
  default     = "curl --fail https://shop.example.com/health"
}

variable "run_smoke_test" {
  description = "Whether to run the smoke test, and to fail if it does."
  type        = bool
  default     = false
}
