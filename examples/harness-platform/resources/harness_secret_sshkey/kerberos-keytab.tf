## With a Kerberos keytab

resource "harness_secret_sshkey" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "web_hosts"
  name       = "Web hosts"

  kerberos {
    principal             = "deploy"
    realm                 = "EXAMPLE.COM"
    tgt_generation_method = "KeyTabFilePath"

    tgt_key_tab_file_path_spec {
      key_path = "/etc/deploy.keytab"
    }
  }
}
