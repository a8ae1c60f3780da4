# For delegate profiles and the like. No application can use it.
resource "harness_encrypted_text" "example" {
  name              = "delegate_proxy_password"
  value             = "replace-with-the-password"
  scoped_to_account = true
}
