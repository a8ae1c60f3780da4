# In a project, in an organization, and in the account
terraform import harness_connector_awscc.example default/shop/aws_cost
terraform import harness_connector_awscc.example default/aws_cost
terraform import harness_connector_awscc.example aws_cost
