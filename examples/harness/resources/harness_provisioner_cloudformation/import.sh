terraform import harness_provisioner_cloudformation.example <app_id>/<id>
