use crate::common::*;
use crate::connector::parts::Delegates;
use crate::connector::{Connector, SecretRef};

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
