use provider_core::{AnyCase, Block};

use super::rules::{CloudProviderType, DeploymentType, Kind, Rules};
use crate::to;

const DEPLOYMENTS: &[DeploymentType] = &[DeploymentType::Kubernetes, DeploymentType::Helm];

#[derive(Block)]
pub struct Direct {
    /// The Kubernetes cloud provider that reaches the cluster.
    #[tf(refers_to = to::CLOUD_PROVIDER_NAME)]
    cloud_provider_name: String,
    /// The namespace to deploy to.
    #[tf(default = "default")]
    namespace: AnyCase,
    /// The name under which Harness tracks a release, usually `release-$${infra.kubernetes.infraId}`.
    /// Harness does not show it once there are `expressions`, so a change to it is then not seen.
    #[tf(kept)]
    release_name: Option<String>,
}

impl Kind for Direct {
    fn rules(&self) -> Rules {
        Rules::new(CloudProviderType::KubernetesCluster, DEPLOYMENTS)
            .takes(&["namespace", "releaseName"])
            .unless_provisioned("release_name", self.release_name.is_some())
    }
}

#[derive(Block)]
pub struct Gcp {
    /// The GCP cloud provider that reaches the cluster.
    #[tf(refers_to = to::CLOUD_PROVIDER_NAME)]
    cloud_provider_name: String,
    /// The cluster, as `<zone or region>/<name>`.
    cluster_name: Option<String>,
    /// The namespace to deploy to.
    #[tf(default = "default")]
    namespace: String,
    /// The name under which Harness tracks a release, usually `release-$${infra.kubernetes.infraId}`.
    /// Harness does not show it once there are `expressions`, so a change to it is then not seen.
    #[tf(kept)]
    release_name: Option<String>,
}

impl Kind for Gcp {
    fn rules(&self) -> Rules {
        Rules::new(CloudProviderType::Gcp, DEPLOYMENTS)
            .needs(&["clusterName", "namespace"])
            .takes(&["releaseName"])
            .unless_provisioned("cluster_name", self.cluster_name.is_some())
            .unless_provisioned("release_name", self.release_name.is_some())
    }
}

#[derive(Block)]
pub struct Azure {
    /// The Azure cloud provider that reaches the cluster.
    #[tf(refers_to = to::CLOUD_PROVIDER_NAME)]
    cloud_provider_name: String,
    /// The subscription that has the resource group.
    subscription_id: String,
    /// The resource group that has the cluster.
    resource_group: String,
    /// The cluster's name in Azure.
    cluster_name: String,
    /// The namespace to deploy to.
    namespace: String,
    /// The name under which Harness tracks a release, usually `release-$${infra.kubernetes.infraId}`.
    release_name: String,
}

impl Kind for Azure {
    fn rules(&self) -> Rules {
        Rules::new(CloudProviderType::Azure, DEPLOYMENTS)
    }
}
