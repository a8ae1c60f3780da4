use provider_core::Resource;

use super::Login;
use crate::connector::parts::{Delegates, UsernamePassword};

use crate::connector::Connector;

/// A connection to a Helm chart repository that is served over HTTP.
#[derive(Resource)]
#[tf(name = "harness_connector_helm", calls = Connector, data_source)]
#[tf(is = "type = HttpHelmRepo", under = "spec")]
pub struct Helm {
    #[tf(flatten)]
    connector: Connector,
    /// The address of the folder that holds `index.yaml`.
    #[tf(at = "helmRepoUrl")]
    url: String,
    #[tf(flatten, at = "spec")]
    login: Login<UsernamePassword>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}
