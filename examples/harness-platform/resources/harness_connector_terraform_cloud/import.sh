# In a project, in an organization, and in the account
terraform import harness_connector_terraform_cloud.example default/shop/hcp_terraform
terraform import harness_connector_terraform_cloud.example default/hcp_terraform
terraform import harness_connector_terraform_cloud.example hcp_terraform
