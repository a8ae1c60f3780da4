# In a project, in an organization, and in the account
terraform import harness_connector_docker.example default/shop/docker_hub
terraform import harness_connector_docker.example default/docker_hub
terraform import harness_connector_docker.example docker_hub
