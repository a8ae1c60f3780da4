# In a project, in an organization, and in the account
terraform import harness_connector_artifactory.example default/shop/artifactory
terraform import harness_connector_artifactory.example default/artifactory
terraform import harness_connector_artifactory.example artifactory
