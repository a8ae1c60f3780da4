use super::Login;
use crate::common::*;
use crate::connector::Connector;
use crate::connector::parts::{Delegates, UsernamePassword};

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
