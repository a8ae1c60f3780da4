use provider_core::{Resource, Text};

use super::Login;
use crate::common::Trimmed;
use crate::connector::parts::{Delegates, OffDelegate, UsernamePassword};

use crate::connector::Connector;

/// A connection to a JFrog Artifactory server.
#[derive(Resource)]
#[tf(name = "harness_connector_artifactory", calls = Connector, data_source(identifier))]
#[tf(is = "type = Artifactory", under = "spec")]
pub struct Artifactory {
    #[tf(flatten)]
    connector: Connector,
    /// The server's address, such as `https://example.jfrog.io/artifactory`.
    #[tf(at = "artifactoryServerUrl")]
    url: Text<Trimmed>,
    #[tf(flatten, at = "spec")]
    login: Login<UsernamePassword>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
    #[tf(flatten, at = "spec")]
    off_delegate: OffDelegate,
}
