# The last part is the environment and the service.
# In a project, in an organization, and in the account
terraform import harness_environment_service_overrides.example default/shop/qa:cart
terraform import harness_environment_service_overrides.example default/qa:cart
terraform import harness_environment_service_overrides.example qa:cart
