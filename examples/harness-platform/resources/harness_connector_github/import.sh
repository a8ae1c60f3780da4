# In a project, in an organization, and in the account
terraform import harness_connector_github.example default/shop/github
terraform import harness_connector_github.example default/github
terraform import harness_connector_github.example github
