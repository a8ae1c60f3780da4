terraform import harness_service_ecs.example '<application id>/<service id>'
