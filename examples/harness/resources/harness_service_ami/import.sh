terraform import harness_service_ami.example '<application id>/<service id>'
