data "harness_delegate_scope" "example" {
  name = harness_delegate_scope.example.name
}
