# In the account
terraform import harness_template_filters.example <identifier>/<type>

# In an organization
terraform import harness_template_filters.example <org_id>/<identifier>/<type>

# In a project
terraform import harness_template_filters.example <org_id>/<project_id>/<identifier>/<type>
