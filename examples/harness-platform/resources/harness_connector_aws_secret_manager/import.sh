# In a project, in an organization, and in the account
terraform import harness_connector_aws_secret_manager.example default/shop/aws_secrets
terraform import harness_connector_aws_secret_manager.example default/aws_secrets
terraform import harness_connector_aws_secret_manager.example aws_secrets
