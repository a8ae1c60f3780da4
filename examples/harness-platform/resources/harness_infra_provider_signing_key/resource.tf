resource "harness_infra_provider_signing_key" "example" {
  key_id      = "51852D87348FFC4C"
  ascii_armor = file("${path.module}/releases.asc")
  key_name    = "Releases"
  user        = "ops@example.com"
}
