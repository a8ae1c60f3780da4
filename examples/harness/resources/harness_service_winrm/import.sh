terraform import harness_service_winrm.example '<application id>/<service id>'
