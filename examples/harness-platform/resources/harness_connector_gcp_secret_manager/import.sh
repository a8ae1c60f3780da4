# In a project, in an organization, and in the account
terraform import harness_connector_gcp_secret_manager.example default/shop/gcp_secrets
terraform import harness_connector_gcp_secret_manager.example default/gcp_secrets
terraform import harness_connector_gcp_secret_manager.example gcp_secrets
