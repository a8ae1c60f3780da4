terraform import harness_cloudprovider_azure.example '<cloud provider id>'
