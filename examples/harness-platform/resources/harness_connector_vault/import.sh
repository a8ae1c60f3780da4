# In a project, in an organization, and in the account
terraform import harness_connector_vault.example default/shop/vault
terraform import harness_connector_vault.example default/vault
terraform import harness_connector_vault.example vault
