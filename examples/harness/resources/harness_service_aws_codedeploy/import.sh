terraform import harness_service_aws_codedeploy.example '<application id>/<service id>'
