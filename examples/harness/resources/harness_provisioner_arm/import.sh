terraform import harness_provisioner_arm.example <app_id>/<id>
