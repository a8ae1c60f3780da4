# In a project, in an organization, and in the account
terraform import harness_service_overrides_v2.example default/shop/account_sandbox
terraform import harness_service_overrides_v2.example default/account_sandbox
terraform import harness_service_overrides_v2.example account_sandbox
