# In a project, in an organization, and in the account
terraform import harness_connector_azure_key_vault.example default/shop/key_vault
terraform import harness_connector_azure_key_vault.example default/key_vault
terraform import harness_connector_azure_key_vault.example key_vault
