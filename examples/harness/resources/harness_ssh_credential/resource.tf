## With a private key that Harness holds

data "harness_encrypted_text" "key" {
  name = "ssh_key"
}

resource "harness_ssh_credential" "example" {
  name = "build-hosts"

  ssh_authentication {
    username = "deploy"
    port     = 22

    inline_ssh {
      ssh_key_file_id = data.harness_encrypted_text.key.id
    }
  }
}
