# In the account
terraform import harness_user.example <email>

# In an organization
terraform import harness_user.example <email>/<org_id>

# In a project
terraform import harness_user.example <email>/<org_id>/<project_id>
