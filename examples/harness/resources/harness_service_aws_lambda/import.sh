terraform import harness_service_aws_lambda.example '<application id>/<service id>'
