# In a project, in an organization, and in the account
terraform import harness_connector_git.example default/shop/git
terraform import harness_connector_git.example default/git
terraform import harness_connector_git.example git
