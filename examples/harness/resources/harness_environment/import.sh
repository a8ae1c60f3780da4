terraform import harness_environment.example '<application id>/<environment id>'
