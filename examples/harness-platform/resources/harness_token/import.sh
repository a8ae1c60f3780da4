# In the account
terraform import harness_token.example <parent_id>/<apikey_id>/<apikey_type>/<identifier>

# In an organization
terraform import harness_token.example <org_id>/<parent_id>/<apikey_id>/<apikey_type>/<identifier>

# In a project
terraform import harness_token.example <org_id>/<project_id>/<parent_id>/<apikey_id>/<apikey_type>/<identifier>
