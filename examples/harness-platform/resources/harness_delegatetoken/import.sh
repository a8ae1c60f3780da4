# In the account
terraform import harness_delegatetoken.example <name>

# In an organization
terraform import harness_delegatetoken.example <org_id>/<name>

# In a project
terraform import harness_delegatetoken.example <org_id>/<project_id>/<name>
