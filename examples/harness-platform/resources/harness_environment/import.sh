# In a project, in an organization, and in the account
terraform import harness_environment.example default/shop/staging
terraform import harness_environment.example default/staging
terraform import harness_environment.example staging
