# In a project, in an organization, and in the account
terraform import harness_file_store_folder.example default/shop/manifests
terraform import harness_file_store_folder.example default/manifests
terraform import harness_file_store_folder.example manifests
