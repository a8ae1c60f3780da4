terraform import harness_triggers.example <org_id>/<project_id>/<target_id>/<identifier>
