## Get the account's id

data "harness_current_account" "example" {}

output "account_id" {
  value = data.harness_current_account.example.account_id
}
