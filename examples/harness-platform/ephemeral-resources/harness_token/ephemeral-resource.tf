## A token for a script that lasts one run

ephemeral "harness_token" "example" {
  apikey_type = "SERVICE_ACCOUNT"
  parent_id   = "deployer"
  apikey_id   = "terraform_runs"
  name_prefix = "smoke_test"
  ttl         = "15m"
}

# The script acts as the service account, and the token is deleted after it.
resource "terraform_data" "smoke_test" {
  provisioner "local-exec" {
    command     = "sh smoke-test.sh"
    working_dir = path.module
    environment = { TOKEN = ephemeral.harness_token.example.value }
  }
}
