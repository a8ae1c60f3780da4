# In a project, in an organization, and in the account
terraform import harness_connector_bitbucket.example default/shop/bitbucket
terraform import harness_connector_bitbucket.example default/bitbucket
terraform import harness_connector_bitbucket.example bitbucket
