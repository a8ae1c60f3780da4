# In a project, in an organization, and in the account
terraform import harness_connector_jira.example default/shop/jira
terraform import harness_connector_jira.example default/jira
terraform import harness_connector_jira.example jira
