terraform import harness_cloudprovider_tanzu.example '<cloud provider id>'
