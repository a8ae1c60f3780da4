# In a project, in an organization, and in the account
terraform import harness_connector_helm.example default/shop/charts
terraform import harness_connector_helm.example default/charts
terraform import harness_connector_helm.example charts
