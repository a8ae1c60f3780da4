# The last part is the environment.
# In a project, in an organization, and in the account
terraform import harness_environment_clusters_mapping.example default/shop/qa
terraform import harness_environment_clusters_mapping.example default/qa
terraform import harness_environment_clusters_mapping.example qa
