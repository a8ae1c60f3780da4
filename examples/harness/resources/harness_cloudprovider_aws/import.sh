terraform import harness_cloudprovider_aws.example '<cloud provider id>'
