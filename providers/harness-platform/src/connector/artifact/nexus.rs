use provider_core::{Resource, Text};

use super::Login;
use crate::common::Trimmed;
use crate::connector::parts::{Delegates, UsernamePassword};

use crate::connector::Connector;

/// A connection to a Sonatype Nexus server.
#[derive(Resource)]
#[tf(name = "harness_connector_nexus", calls = Connector, data_source)]
#[tf(is = "type = Nexus", under = "spec")]
pub struct Nexus {
    #[tf(flatten)]
    connector: Connector,
    /// The server's address.
    #[tf(at = "nexusServerUrl")]
    url: Text<Trimmed>,
    /// The server's major version: `2.x` or `3.x`.
    version: String,
    #[tf(flatten, at = "spec")]
    login: Login<UsernamePassword>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}
