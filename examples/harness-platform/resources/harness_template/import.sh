# The stable version. Leave out the levels that the template is above.
terraform import harness_template.example <org_id>/<project_id>/<identifier>

# Any version
terraform import harness_template.example <org_id>/<project_id>/<identifier>/versions/<version>

# From a branch other than the default
terraform import harness_template.example <org_id>/<project_id>/<identifier>/versions/<version>/<branch>
