terraform import harness_provisioner_shell_script.example <app_id>/<id>
