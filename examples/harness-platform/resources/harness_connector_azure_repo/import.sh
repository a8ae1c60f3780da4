# In a project, in an organization, and in the account
terraform import harness_connector_azure_repo.example default/shop/azure_repos
terraform import harness_connector_azure_repo.example default/azure_repos
terraform import harness_connector_azure_repo.example azure_repos
