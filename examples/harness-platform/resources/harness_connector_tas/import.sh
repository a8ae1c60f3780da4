# In a project, in an organization, and in the account
terraform import harness_connector_tas.example default/shop/tanzu
terraform import harness_connector_tas.example default/tanzu
terraform import harness_connector_tas.example tanzu
