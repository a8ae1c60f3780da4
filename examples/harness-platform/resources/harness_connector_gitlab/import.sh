# In a project, in an organization, and in the account
terraform import harness_connector_gitlab.example default/shop/gitlab
terraform import harness_connector_gitlab.example default/gitlab
terraform import harness_connector_gitlab.example gitlab
