# In a project, in an organization, and in the account
terraform import harness_connector_dynatrace.example default/shop/dynatrace
terraform import harness_connector_dynatrace.example default/dynatrace
terraform import harness_connector_dynatrace.example dynatrace
