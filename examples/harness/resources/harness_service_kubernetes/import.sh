terraform import harness_service_kubernetes.example '<application id>/<service id>'
