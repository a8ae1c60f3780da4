## Look up by identifier

data "harness_ip_allowlist" "example" {
  identifier = "office"
}
