# In the account
terraform import harness_policyset.example <identifier>

# In an organization
terraform import harness_policyset.example <org_id>/<identifier>

# In a project
terraform import harness_policyset.example <org_id>/<project_id>/<identifier>
