data "harness_current_account" "this" {}

resource "harness_gitops_repo_cert" "example" {
  account_id = data.harness_current_account.this.account_id
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"

  request {
    upsert = true

    certificates {
      items {
        server_name   = "git.example.com"
        cert_type     = "ssh"
        cert_sub_type = "ssh-ed25519"
        cert_data     = base64encode("the new key of the host")
      }

      items {
        server_name = "charts.example.com"
        cert_type   = "https"
        cert_data   = base64encode("the certificate of the host")
        cert_info   = "CN=charts.example.com"
      }
    }
  }
}
