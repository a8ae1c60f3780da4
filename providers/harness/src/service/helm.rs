use provider_core::Resource;

use super::{HelmVersion, Service};

/// A service that Helm itself installs on Kubernetes, as a release of a chart.
#[derive(Resource)]
#[tf(name = "harness_service_helm", calls = Service, data_source)]
#[tf(is = "deploymentType = HELM", is = "artifactType = DOCKER")]
pub struct Helm {
    #[tf(flatten)]
    service: Service,
    /// The version of Helm that installs it. A new service gets `V2`.
    #[tf(server_default)]
    helm_version: Option<HelmVersion>,
}
