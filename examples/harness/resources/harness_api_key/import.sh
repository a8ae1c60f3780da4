# This needs the provider's `bearer_token`.
terraform import harness_api_key.example '<key id>'
