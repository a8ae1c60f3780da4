## Look up by name

data "harness_ssh_credential" "example" {
  name = "build-hosts"
}
