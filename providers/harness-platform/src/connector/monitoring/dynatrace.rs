use provider_core::{Resource, Url};

use crate::connector::{Connector, SecretRef};

use crate::connector::parts::Delegates;

/// A connection to Dynatrace, whose metrics verify deployments.
#[derive(Resource)]
#[tf(name = "harness_connector_dynatrace", calls = Connector, data_source)]
#[tf(is = "type = Dynatrace", under = "spec")]
pub struct Dynatrace {
    #[tf(flatten)]
    connector: Connector,
    /// The environment's address, such as `https://abc12345.live.dynatrace.com`.
    url: Url,
    /// The secret that holds the access token.
    api_token_ref: SecretRef,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}
