# In the account
terraform import harness_apikey.example <parent_id>/<identifier>/<apikey_type>

# In an organization
terraform import harness_apikey.example <org_id>/<parent_id>/<identifier>/<apikey_type>

# In a project
terraform import harness_apikey.example <org_id>/<project_id>/<parent_id>/<identifier>/<apikey_type>
