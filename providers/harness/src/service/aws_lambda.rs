use provider_core::Resource;

use super::Service;

/// A service that deploys functions to AWS Lambda.
#[derive(Resource)]
#[tf(name = "harness_service_aws_lambda", calls = Service, data_source)]
#[tf(is = "deploymentType = AWS_LAMBDA", is = "artifactType = AWS_LAMBDA")]
pub struct Lambda {
    #[tf(flatten)]
    service: Service,
}
