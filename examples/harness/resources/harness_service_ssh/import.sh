terraform import harness_service_ssh.example '<application id>/<service id>'
