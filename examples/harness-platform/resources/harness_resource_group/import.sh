# In the account
terraform import harness_resource_group.example <identifier>

# In an organization
terraform import harness_resource_group.example <org_id>/<identifier>

# In a project
terraform import harness_resource_group.example <org_id>/<project_id>/<identifier>
