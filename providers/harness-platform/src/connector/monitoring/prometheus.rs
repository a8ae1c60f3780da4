use provider_core::{Resource, Set, Url};

use super::Pair;
use crate::connector::{Connector, SecretRef};

use crate::connector::parts::Delegates;

/// A connection to Prometheus, whose metrics verify deployments.
#[derive(Resource)]
#[tf(name = "harness_connector_prometheus", calls = Connector, data_source)]
#[tf(is = "type = Prometheus", under = "spec")]
#[tf(all_or_none_of(user_name, password_ref))]
pub struct Prometheus {
    #[tf(flatten)]
    connector: Connector,
    /// The server's address.
    url: Url,
    /// The user name, for basic authentication.
    #[tf(at = "username")]
    user_name: Option<String>,
    /// The secret that holds that user's password.
    password_ref: Option<SecretRef>,
    /// A header for every request.
    headers: Set<Pair>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}
