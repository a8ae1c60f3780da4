## Allow an office's network

resource "harness_ip_allowlist" "example" {
  identifier          = "office"
  name                = "Office network"
  description         = "The office and its VPN."
  ip_address          = "203.0.113.0/24"
  allowed_source_type = ["UI", "API"]
  enabled             = true
}
