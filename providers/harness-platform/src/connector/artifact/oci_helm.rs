use provider_core::Resource;

use super::Login;
use crate::connector::parts::{Delegates, UsernamePassword};

use crate::connector::Connector;

/// A connection to an OCI registry that holds Helm charts.
#[derive(Resource)]
#[tf(name = "harness_connector_oci_helm", calls = Connector, data_source)]
#[tf(is = "type = OciHelmRepo", under = "spec")]
pub struct OciHelm {
    #[tf(flatten)]
    connector: Connector,
    /// The registry's address, such as `oci://registry.example.com`.
    #[tf(at = "helmRepoUrl")]
    url: String,
    #[tf(flatten, at = "spec")]
    login: Login<UsernamePassword>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}
