use provider_core::{Resource, Set, Text, TextKind, Url};

use super::Pair;
use crate::connector::parts::Delegates;

use crate::connector::Connector;

/// A connection to any HTTP API that serves metrics or logs as JSON.
#[derive(Resource)]
#[tf(name = "harness_connector_customhealthsource", calls = Connector, data_source)]
#[tf(is = "type = CustomHealth", under = "spec")]
pub struct CustomHealth {
    #[tf(flatten)]
    connector: Connector,
    /// The address that the paths of queries are added to.
    #[tf(at = "baseURL")]
    url: Url,
    /// A header for every request.
    headers: Set<Pair>,
    /// A query parameter for every request.
    params: Set<Pair>,
    /// The method of the request that tests the connection: `GET` or `POST`.
    method: String,
    /// The path of that request.
    validation_path: Option<Text<BelowUrl>>,
    /// The body of that request.
    validation_body: Option<String>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}

/// A path whose first slash Harness drops, since the address ends in one.
struct BelowUrl;

impl TextKind for BelowUrl {
    fn canonical(text: &str) -> String {
        text.trim_start_matches('/').to_owned()
    }
}
