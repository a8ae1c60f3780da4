terraform import harness_provisioner_terraform.example <app_id>/<id>
