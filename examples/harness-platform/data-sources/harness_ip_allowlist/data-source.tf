data "harness_ip_allowlist" "example" {
  identifier = harness_ip_allowlist.example.identifier
}
