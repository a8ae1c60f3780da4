# In a project, in an organization, and in the account
terraform import harness_connector_aws.example default/shop/aws
terraform import harness_connector_aws.example default/aws
terraform import harness_connector_aws.example aws
