data "harness_user_group" "example" {
  name = harness_user_group.example.name
}
