# In a project, in an organization, and in the account
terraform import harness_connector_jdbc.example default/shop/database
terraform import harness_connector_jdbc.example default/database
terraform import harness_connector_jdbc.example database
