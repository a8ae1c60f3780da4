## With a Kerberos keytab

resource "harness_secret_winrm" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "iis_hosts"
  name       = "IIS hosts"

  kerberos {
    principal             = "deploy"
    realm                 = "EXAMPLE.COM"
    tgt_generation_method = "KeyTabFilePath"

    tgt_key_tab_file_path_spec {
      key_path = "/etc/deploy.keytab"
    }
  }
}
