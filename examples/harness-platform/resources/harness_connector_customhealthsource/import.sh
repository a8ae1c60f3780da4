# In a project, in an organization, and in the account
terraform import harness_connector_customhealthsource.example default/shop/metrics
terraform import harness_connector_customhealthsource.example default/metrics
terraform import harness_connector_customhealthsource.example metrics
