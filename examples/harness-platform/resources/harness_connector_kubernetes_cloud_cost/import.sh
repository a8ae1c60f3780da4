# In a project, in an organization, and in the account
terraform import harness_connector_kubernetes_cloud_cost.example default/shop/cluster_cost
terraform import harness_connector_kubernetes_cloud_cost.example default/cluster_cost
terraform import harness_connector_kubernetes_cloud_cost.example cluster_cost
