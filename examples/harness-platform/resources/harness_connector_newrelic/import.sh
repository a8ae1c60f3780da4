# In a project, in an organization, and in the account
terraform import harness_connector_newrelic.example default/shop/new_relic
terraform import harness_connector_newrelic.example default/new_relic
terraform import harness_connector_newrelic.example new_relic
