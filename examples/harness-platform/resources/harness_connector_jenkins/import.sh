# In a project, in an organization, and in the account
terraform import harness_connector_jenkins.example default/shop/jenkins
terraform import harness_connector_jenkins.example default/jenkins
terraform import harness_connector_jenkins.example jenkins
