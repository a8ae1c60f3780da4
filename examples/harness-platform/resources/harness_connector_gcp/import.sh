# In a project, in an organization, and in the account
terraform import harness_connector_gcp.example default/shop/gcp
terraform import harness_connector_gcp.example default/gcp
terraform import harness_connector_gcp.example gcp
