# In a project, in an organization, and in the account
terraform import harness_connector_rancher.example default/shop/rancher
terraform import harness_connector_rancher.example default/rancher
terraform import harness_connector_rancher.example rancher
