use provider_core::Resource;

use crate::connector::{Connector, SecretRef};

use crate::connector::parts::Delegates;

/// A connection to PagerDuty, whose incidents show among a service's changes.
#[derive(Resource)]
#[tf(name = "harness_connector_pagerduty", calls = Connector, data_source)]
#[tf(is = "type = PagerDuty", under = "spec")]
pub struct PagerDuty {
    #[tf(flatten)]
    connector: Connector,
    /// The secret that holds the API key.
    api_token_ref: SecretRef,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}
