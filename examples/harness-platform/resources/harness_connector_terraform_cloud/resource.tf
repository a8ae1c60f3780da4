## With an API token

resource "harness_connector_terraform_cloud" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "hcp_terraform"
  name       = "HCP Terraform"
  url        = "https://app.terraform.io"

  credentials {
    api_token {
      api_token_ref = "account.api_token"
    }
  }
}
