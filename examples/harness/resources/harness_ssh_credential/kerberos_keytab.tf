## With a Kerberos keytab

resource "harness_ssh_credential" "example" {
  name = "build-hosts"

  kerberos_authentication {
    principal = "deploy"
    realm     = "EXAMPLE.COM"
    port      = 22

    tgt_generation_method {
      key_tab_file_path = "/etc/harness/deploy.keytab"
    }
  }
}
