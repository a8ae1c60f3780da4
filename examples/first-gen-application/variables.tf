variable "cluster_url" {
  description = "The address of the cluster's API server."
  type        = string
}

variable "cluster_token" {
  description = "The token of the service account that deploys."
  type        = string
  sensitive   = true
}

variable "database_password" {
  description = "The password with which the web service reaches its database."
  type        = string
  sensitive   = true
}

variable "environments" {
  description = "The environments, by name."

  type = map(object({
    production = optional(bool, false)
    replicas   = optional(number, 1)
  }))

  default = {
    staging    = {}
    production = { production = true, replicas = 3 }
  }

  validation {
    condition     = contains(keys(var.environments), "staging")
    error_message = "The trigger and the first deployment need an environment named staging."
  }
}
