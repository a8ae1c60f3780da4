# In a project, in an organization, and in the account
terraform import harness_connector_azure_cloud_cost.example default/shop/azure_cost
terraform import harness_connector_azure_cloud_cost.example default/azure_cost
terraform import harness_connector_azure_cloud_cost.example azure_cost
