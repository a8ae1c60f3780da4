data "harness_current_account" "this" {}

resource "harness_gitops_gnupg" "example" {
  account_id = data.harness_current_account.this.account_id
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"

  request {
    upsert = true

    publickey {
      key_data = file("${path.module}/next.asc")
    }
  }
}
