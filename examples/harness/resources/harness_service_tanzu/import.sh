terraform import harness_service_tanzu.example '<application id>/<service id>'
