data "harness_git_connector" "example" {
  name = harness_git_connector.example.name
}
