# In a project, in an organization, and in the account
terraform import harness_variables.example default/shop/region
terraform import harness_variables.example default/region
terraform import harness_variables.example region
