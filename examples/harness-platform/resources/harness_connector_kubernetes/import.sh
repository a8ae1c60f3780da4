# In a project, in an organization, and in the account
terraform import harness_connector_kubernetes.example default/shop/cluster
terraform import harness_connector_kubernetes.example default/cluster
terraform import harness_connector_kubernetes.example cluster
