# In a project, in an organization, and in the account
terraform import harness_connector_appdynamics.example default/shop/appdynamics
terraform import harness_connector_appdynamics.example default/appdynamics
terraform import harness_connector_appdynamics.example appdynamics
