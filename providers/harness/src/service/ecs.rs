use provider_core::Resource;

use super::Service;

/// A service that deploys a container image to Amazon ECS.
#[derive(Resource)]
#[tf(name = "harness_service_ecs", calls = Service, data_source)]
#[tf(is = "deploymentType = ECS", is = "artifactType = DOCKER")]
pub struct Ecs {
    #[tf(flatten)]
    service: Service,
}
