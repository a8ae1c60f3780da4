## Get the account's id

data "harness_current_account" "example" {}
