## Look up the default one, and one by name

data "harness_secret_manager" "example" {
  default = true
}

data "harness_secret_manager" "vault" {
  name = "Team Vault"
}
