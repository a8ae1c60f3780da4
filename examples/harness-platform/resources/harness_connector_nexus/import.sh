# In a project, in an organization, and in the account
terraform import harness_connector_nexus.example default/shop/nexus
terraform import harness_connector_nexus.example default/nexus
terraform import harness_connector_nexus.example nexus
