use provider_core::{Block, Set};

use super::rules::{CloudProviderType, DeploymentType, Kind, Rules};
use crate::to;

#[derive(Block)]
struct Hosts {
    /// The data center cloud provider that the hosts belong to.
    #[tf(refers_to = to::CLOUD_PROVIDER_NAME)]
    cloud_provider_name: String,
    /// The hosts' names or addresses. They are needed unless a provisioner gives them.
    #[tf(at = "hostNames")]
    hostnames: Set<String>,
    /// The load balancer, as it is named in Harness, that the hosts are behind.
    #[tf(at = "loadBalancerName")]
    loadbalancer_name: Option<String>,
}

impl Hosts {
    fn rules(&self, deployments: &'static [DeploymentType]) -> Rules {
        Rules::new(CloudProviderType::PhysicalDataCenter, deployments)
            .unless_provisioned("hostnames", !self.hostnames.is_empty())
    }
}

#[derive(Block)]
pub struct Ssh {
    #[tf(flatten)]
    hosts: Hosts,
    /// The SSH credential that signs in to the hosts.
    #[tf(at = "hostConnectionAttrsName", refers_to = to::SSH_CREDENTIAL_NAME)]
    host_connection_attributes_name: String,
}

impl Kind for Ssh {
    fn rules(&self) -> Rules {
        (self.hosts.rules(&[DeploymentType::Ssh]))
            .needs(&["hostArrayPath", "hostname"])
            .takes_any()
    }
}

#[derive(Block)]
pub struct Winrm {
    #[tf(flatten)]
    hosts: Hosts,
    /// The WinRM credential that signs in to the hosts.
    #[tf(at = "winRmConnectionAttributesName")]
    winrm_connection_attributes_name: String,
}

impl Kind for Winrm {
    fn rules(&self) -> Rules {
        self.hosts.rules(&[DeploymentType::Winrm])
    }
}
