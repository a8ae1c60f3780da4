use provider_core::{Block, Set};

use super::rules::{CloudProviderType, DeploymentType, Kind, Rules};
use crate::to;

#[derive(Block)]
pub struct Tanzu {
    /// The Tanzu cloud provider to deploy with.
    #[tf(refers_to = to::CLOUD_PROVIDER_NAME)]
    cloud_provider_name: String,
    /// The organization that has the space.
    organization: String,
    /// The space to deploy to.
    space: String,
    /// The routes that take live traffic.
    #[tf(at = "routeMaps")]
    routes: Set<String>,
    /// The routes of the idle side of a blue-green deployment.
    #[tf(at = "tempRouteMap")]
    temporary_routes: Set<String>,
}

impl Kind for Tanzu {
    fn rules(&self) -> Rules {
        Rules::new(CloudProviderType::Pcf, &[DeploymentType::Pcf])
    }
}
