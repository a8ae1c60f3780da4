## A value that is kept out of the state

variable "payment_key" {
  description = "The payment gateway's key."
  type        = string
  ephemeral   = true
  sensitive   = true
}

data "harness_secret_manager" "default" {
  default = true
}

resource "harness_encrypted_text" "example" {
  name              = "payment_key"
  value_wo          = var.payment_key
  value_wo_version  = 1 # Raise it to send a new value.
  secret_manager_id = data.harness_secret_manager.default.id

  usage_scope {
    environment_filter_type = "NON_PRODUCTION_ENVIRONMENTS"
  }
}
