# In a project, in an organization, and in the account
terraform import harness_manual_freeze.example default/shop/peak
terraform import harness_manual_freeze.example default/peak
terraform import harness_manual_freeze.example peak
