data "harness_current_account" "example" {}
