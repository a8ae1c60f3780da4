terraform import harness_cloudprovider_gcp.example '<cloud provider id>'
