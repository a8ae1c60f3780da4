# In the account
terraform import harness_service_account.example <identifier>

# In an organization
terraform import harness_service_account.example <org_id>/<identifier>

# In a project
terraform import harness_service_account.example <org_id>/<project_id>/<identifier>
