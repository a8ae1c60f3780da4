resource "harness_connector_terraform_cloud" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "hcp_terraform"
  name                = "HCP Terraform"
  description         = "Runs the workspaces of the shop."
  tags                = ["team:platform"]
  url                 = "https://app.terraform.io"
  delegate_selectors  = ["linux", "eu"]
  execute_on_delegate = false
  force_delete        = false
  wait_for_connection = true

  credentials {
    api_token {
      api_token_ref = "account.api_token"
    }
  }
}
