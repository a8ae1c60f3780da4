# In a project, in an organization, and in the account
terraform import harness_connector_service_now.example default/shop/service_now
terraform import harness_connector_service_now.example default/service_now
terraform import harness_connector_service_now.example service_now
