terraform import harness_provisioner_terragrunt.example <app_id>/<id>
