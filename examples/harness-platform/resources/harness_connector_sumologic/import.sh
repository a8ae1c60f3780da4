# In a project, in an organization, and in the account
terraform import harness_connector_sumologic.example default/shop/sumo_logic
terraform import harness_connector_sumologic.example default/sumo_logic
terraform import harness_connector_sumologic.example sumo_logic
