terraform import harness_cloudprovider_spot.example '<cloud provider id>'
