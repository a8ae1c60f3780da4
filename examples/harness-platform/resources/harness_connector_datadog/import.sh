# In a project, in an organization, and in the account
terraform import harness_connector_datadog.example default/shop/datadog
terraform import harness_connector_datadog.example default/datadog
terraform import harness_connector_datadog.example datadog
