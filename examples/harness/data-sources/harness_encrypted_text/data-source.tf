## Look up by name

data "harness_encrypted_text" "example" {
  name = "payment_key"
}
