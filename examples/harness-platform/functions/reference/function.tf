## Refer to an organization's secret

# "org.github_token"
output "reference" {
  value = provider::harness::reference("github_token", "retail", null)
}
