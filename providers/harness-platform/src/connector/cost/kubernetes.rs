use provider_core::Resource;

use super::Features;

use crate::connector::Connector;
use crate::to;

/// Gives Cloud Cost Management the use of a Kubernetes cluster's nodes and workloads.
#[derive(Resource)]
#[tf(name = "harness_connector_kubernetes_cloud_cost", calls = Connector, data_source)]
#[tf(is = "type = CEK8sCluster", under = "spec")]
pub struct KubernetesCost {
    #[tf(flatten)]
    connector: Connector,
    /// The Kubernetes connector that reaches the cluster.
    #[tf(refers_to = to::CONNECTOR)]
    connector_ref: String,
    #[tf(flatten, at = "spec")]
    features: Features,
}
