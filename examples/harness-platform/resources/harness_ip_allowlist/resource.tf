resource "harness_ip_allowlist" "example" {
  identifier = "office"
  name       = "Office"
  ip_address = "203.0.113.10"
}
