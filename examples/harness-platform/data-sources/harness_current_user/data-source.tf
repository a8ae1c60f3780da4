data "harness_current_user" "example" {}

output "email" {
  value = data.harness_current_user.example.email
}
