## Look up by identifier

data "harness_provider" "example" {
  identifier = "bitbucket"
}
