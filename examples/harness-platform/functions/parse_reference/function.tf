## Split a reference into its scope and identifier

# { scope = "account", identifier = "github_token" }
output "parts" {
  value = provider::harness::parse_reference("account.github_token")
}
