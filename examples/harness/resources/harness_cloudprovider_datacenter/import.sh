terraform import harness_cloudprovider_datacenter.example '<cloud provider id>'
