## With a Kerberos password

data "harness_encrypted_text" "password" {
  name = "ssh_password"
}

resource "harness_ssh_credential" "example" {
  name = "build-hosts"

  kerberos_authentication {
    principal = "deploy"
    realm     = "EXAMPLE.COM"
    port      = 22

    tgt_generation_method {
      kerberos_password_id = data.harness_encrypted_text.password.id
    }
  }
}
