resource "harness_ip_allowlist" "example" {
  identifier          = "office"
  name                = "Office network"
  description         = "The office and its VPN."
  tags                = ["site:dublin"]
  ip_address          = "203.0.113.0/24"
  allowed_source_type = ["UI", "API"]
  enabled             = true
}
