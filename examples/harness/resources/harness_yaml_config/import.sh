# The application's id is optional.
terraform import harness_yaml_config.example 'Setup/Applications/shop/Workflows/build.yaml:<application id>'
