data "harness_ssh_credential" "example" {
  name = harness_ssh_credential.example.name
}
