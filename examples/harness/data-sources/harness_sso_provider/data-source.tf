data "harness_sso_provider" "example" {
  name = "Company sign-in"
}
