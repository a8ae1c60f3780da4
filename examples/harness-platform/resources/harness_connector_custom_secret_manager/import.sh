# In a project, in an organization, and in the account
terraform import harness_connector_custom_secret_manager.example default/shop/scripted
terraform import harness_connector_custom_secret_manager.example default/scripted
terraform import harness_connector_custom_secret_manager.example scripted
