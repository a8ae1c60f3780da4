terraform import harness_infrastructure_definition.example <app_id>/<env_id>/<id>
