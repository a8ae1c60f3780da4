terraform import harness_application.example '<application id>'
