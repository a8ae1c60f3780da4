terraform import harness_service_helm.example '<application id>/<service id>'
