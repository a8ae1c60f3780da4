## With a password

data "harness_encrypted_text" "password" {
  name = "ssh_password"
}

resource "harness_ssh_credential" "example" {
  name = "build-hosts"

  ssh_authentication {
    username = "deploy"
    port     = 22

    server_password {
      password_secret_id = data.harness_encrypted_text.password.id
    }
  }
}
