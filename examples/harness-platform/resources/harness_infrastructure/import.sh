# In a project, in an organization, and in the account
terraform import harness_infrastructure.example default/shop/qa/cluster
terraform import harness_infrastructure.example default/qa/cluster
terraform import harness_infrastructure.example qa/cluster
