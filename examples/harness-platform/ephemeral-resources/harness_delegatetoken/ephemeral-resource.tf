## A token for a delegate that lasts one run

ephemeral "harness_delegatetoken" "example" {
  org_id      = "default"
  project_id  = "shop"
  name_prefix = "migration"
  ttl         = "2h"
}

# The script starts a delegate, uses it and stops it. The token is revoked after it.
resource "terraform_data" "migration" {
  provisioner "local-exec" {
    command     = "sh migrate.sh"
    working_dir = path.module
    environment = { TOKEN = ephemeral.harness_delegatetoken.example.value }
  }
}
