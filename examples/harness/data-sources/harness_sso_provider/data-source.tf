## Look up by name

data "harness_sso_provider" "example" {
  name = "Company sign-in"
}
