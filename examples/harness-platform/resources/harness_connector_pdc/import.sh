# In a project, in an organization, and in the account
terraform import harness_connector_pdc.example default/shop/data_center
terraform import harness_connector_pdc.example default/data_center
terraform import harness_connector_pdc.example data_center
