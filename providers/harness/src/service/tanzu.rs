use provider_core::Resource;

use super::Service;

/// A service that deploys an app to Tanzu Application Service, formerly Pivotal Cloud Foundry.
#[derive(Resource)]
#[tf(name = "harness_service_tanzu", calls = Service, data_source)]
#[tf(is = "deploymentType = PCF", is = "artifactType = PCF")]
pub struct Tanzu {
    #[tf(flatten)]
    service: Service,
}
