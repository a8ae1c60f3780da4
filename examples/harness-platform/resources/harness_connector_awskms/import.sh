# In a project, in an organization, and in the account
terraform import harness_connector_awskms.example default/shop/aws_kms
terraform import harness_connector_awskms.example default/aws_kms
terraform import harness_connector_awskms.example aws_kms
