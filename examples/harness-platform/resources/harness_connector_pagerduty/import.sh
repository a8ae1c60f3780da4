# In a project, in an organization, and in the account
terraform import harness_connector_pagerduty.example default/shop/pagerduty
terraform import harness_connector_pagerduty.example default/pagerduty
terraform import harness_connector_pagerduty.example pagerduty
