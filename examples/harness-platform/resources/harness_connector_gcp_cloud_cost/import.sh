# In a project, in an organization, and in the account
terraform import harness_connector_gcp_cloud_cost.example default/shop/gcp_cost
terraform import harness_connector_gcp_cloud_cost.example default/gcp_cost
terraform import harness_connector_gcp_cloud_cost.example gcp_cost
