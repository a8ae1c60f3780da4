# In a project, in an organization, and in the account
terraform import harness_service.example default/shop/cart
terraform import harness_service.example default/cart
terraform import harness_service.example cart
