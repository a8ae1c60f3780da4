# In a project, in an organization, and in the account
terraform import harness_connector_splunk.example default/shop/splunk
terraform import harness_connector_splunk.example default/splunk
terraform import harness_connector_splunk.example splunk
