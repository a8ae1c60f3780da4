# In a project, in an organization, and in the account
terraform import harness_connector_gcp_kms.example default/shop/gcp_kms
terraform import harness_connector_gcp_kms.example default/gcp_kms
terraform import harness_connector_gcp_kms.example gcp_kms
