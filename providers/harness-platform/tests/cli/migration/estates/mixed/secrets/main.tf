terraform {
  required_providers {
    harness = {
      source  = "harness/harness"
      version = ">= 0.2"
    }
  }
}

data "harness_secret_manager" "default" {
  default = true
}

resource "harness_encrypted_text" "key" {
  count             = 2
  name              = "signing_key_${count.index}"
  value             = "never-returned-${count.index}"
  secret_manager_id = data.harness_secret_manager.default.id
}
