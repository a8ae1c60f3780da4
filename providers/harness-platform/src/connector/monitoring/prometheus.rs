use super::Pair;
use crate::common::*;
use crate::connector::Connector;
use crate::connector::parts::Delegates;

/// A connection to Prometheus, whose metrics verify deployments.
#[derive(Resource)]
#[tf(name = "harness_connector_prometheus", calls = Connector, data_source)]
#[tf(is = "type = Prometheus", under = "spec")]
pub struct Prometheus {
    #[tf(flatten)]
    connector: Connector,
    /// The server's address.
    url: Url,
    /// The user name, for basic authentication.
    #[tf(at = "username")]
    user_name: Option<String>,
    /// The secret that holds that user's password.
    password_ref: Option<String>,
    /// A header for every request.
    headers: Set<Pair>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}
