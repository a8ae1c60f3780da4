use provider_core::Resource;

use super::Service;

/// A service that deploys an Amazon Machine Image to an Auto Scaling group or a Spot Elastigroup.
#[derive(Resource)]
#[tf(name = "harness_service_ami", calls = Service, data_source)]
#[tf(is = "deploymentType = AMI", is = "artifactType = AMI")]
pub struct Ami {
    #[tf(flatten)]
    service: Service,
}
