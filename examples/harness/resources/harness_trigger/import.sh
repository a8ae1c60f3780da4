terraform import harness_trigger.example <app_id>/<id>
