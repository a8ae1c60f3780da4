terraform import harness_pipeline.example <org_id>/<project_id>/<identifier>

# From a branch other than the default
terraform import harness_pipeline.example <org_id>/<project_id>/<identifier>/<branch>
