use provider_core::Resource;

use super::{HelmVersion, Service};

/// A service that deploys a container image by applying Kubernetes manifests. Harness gives a new
/// one a set of default manifests, which `harness_yaml_config` can import and change.
#[derive(Resource)]
#[tf(name = "harness_service_kubernetes", calls = Service, data_source)]
#[tf(is = "deploymentType = KUBERNETES", is = "artifactType = DOCKER")]
pub struct Kubernetes {
    #[tf(flatten)]
    service: Service,
    /// The version of Helm that renders its manifests, if they are a chart.
    #[tf(default = "V2")]
    helm_version: HelmVersion,
}
