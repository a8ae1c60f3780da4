# In a project, in an organization, and in the account
terraform import harness_connector_spot.example default/shop/spot
terraform import harness_connector_spot.example default/spot
terraform import harness_connector_spot.example spot
