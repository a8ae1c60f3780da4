## Register a public key, and keep its text out of the state

resource "harness_infra_provider_signing_key" "example" {
  key_id                 = "51852D87348FFC4C"
  ascii_armor_wo         = file("${path.module}/releases.asc")
  ascii_armor_wo_version = 1 # Raise it to send a new value.
  key_name               = "Releases"
  user                   = "ops@example.com"
}
