# In a project, in an organization, and in the account
terraform import harness_connector_prometheus.example default/shop/prometheus
terraform import harness_connector_prometheus.example default/prometheus
terraform import harness_connector_prometheus.example prometheus
