## Trust the key that signs releases

resource "harness_gitops_gnupg" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"

  request {
    upsert = false

    publickey {
      key_data = file("${path.module}/release.asc")
    }
  }
}
