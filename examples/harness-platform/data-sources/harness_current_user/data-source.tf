## Find whose key the provider uses

data "harness_current_user" "example" {}

output "email" {
  value = data.harness_current_user.example.email
}
