# In a project, in an organization, and in the account
terraform import harness_connector_azure_cloud_provider.example default/shop/azure
terraform import harness_connector_azure_cloud_provider.example default/azure
terraform import harness_connector_azure_cloud_provider.example azure
