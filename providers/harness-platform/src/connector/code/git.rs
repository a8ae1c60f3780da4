use provider_core::Resource;

use super::{ConnectionType, HttpOrSsh};
use crate::connector::parts::{Delegates, OffDelegate, UsernamePassword};

use crate::connector::Connector;

/// A connection to any Git server. It can clone, but cannot call the API of the host.
#[derive(Resource)]
#[tf(name = "harness_connector_git", calls = Connector, data_source)]
#[tf(is = "type = Git", under = "spec")]
pub struct Git {
    #[tf(flatten)]
    connector: Connector,
    /// The address of a repository, or of the account that holds repositories.
    url: String,
    /// Which of the two `url` is.
    connection_type: ConnectionType,
    /// For an `Account` connector, the repository that Harness tests the connection with.
    validation_repo: Option<String>,
    /// How Harness signs in to clone.
    #[tf(inline)]
    credentials: HttpOrSsh<UsernamePassword>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
    #[tf(flatten, at = "spec")]
    off_delegate: OffDelegate,
}
