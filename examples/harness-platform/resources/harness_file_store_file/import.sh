# In a project, in an organization, and in the account
terraform import harness_file_store_file.example default/shop/values
terraform import harness_file_store_file.example default/values
terraform import harness_file_store_file.example values
