data "harness_secret_manager" "default" {
  default = true
}

resource "harness_encrypted_text" "example" {
  name              = "payment_key"
  value             = "replace-with-the-key"
  secret_manager_id = data.harness_secret_manager.default.id
}
