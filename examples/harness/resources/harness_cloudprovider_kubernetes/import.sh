terraform import harness_cloudprovider_kubernetes.example '<cloud provider id>'
