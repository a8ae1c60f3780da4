# In a project, in an organization, and in the account
terraform import harness_environment_group.example default/shop/europe
terraform import harness_environment_group.example default/europe
terraform import harness_environment_group.example europe
