# In a project, in an organization, and in the account
terraform import harness_overrides.example default/shop/account_sandbox
terraform import harness_overrides.example default/account_sandbox
terraform import harness_overrides.example account_sandbox
