data "harness_encrypted_text" "example" {
  name = harness_encrypted_text.example.name
}
