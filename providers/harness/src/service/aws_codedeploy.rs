use provider_core::Resource;

use super::Service;

/// A service that deploys a bundle through AWS CodeDeploy.
#[derive(Resource)]
#[tf(name = "harness_service_aws_codedeploy", calls = Service, data_source)]
#[tf(
    is = "deploymentType = AWS_CODEDEPLOY",
    is = "artifactType = AWS_CODEDEPLOY"
)]
pub struct CodeDeploy {
    #[tf(flatten)]
    service: Service,
}
