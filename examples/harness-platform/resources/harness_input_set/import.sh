terraform import harness_input_set.example <org_id>/<project_id>/<pipeline_id>/<identifier>

# From a branch other than the default
terraform import harness_input_set.example <org_id>/<project_id>/<pipeline_id>/<identifier>/<branch>
