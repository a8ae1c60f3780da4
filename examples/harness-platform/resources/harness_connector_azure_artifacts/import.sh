# In a project, in an organization, and in the account
terraform import harness_connector_azure_artifacts.example default/shop/azure_artifacts
terraform import harness_connector_azure_artifacts.example default/azure_artifacts
terraform import harness_connector_azure_artifacts.example azure_artifacts
