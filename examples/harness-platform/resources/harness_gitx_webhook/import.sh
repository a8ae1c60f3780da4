# In the account
terraform import harness_gitx_webhook.example <identifier>

# In an organization
terraform import harness_gitx_webhook.example <identifier>/<org_id>

# In a project
terraform import harness_gitx_webhook.example <identifier>/<org_id>/<project_id>
