use provider_core::Resource;

use crate::connector::{Connector, SecretRef};

use crate::connector::parts::Delegates;

/// A connection to New Relic, whose metrics verify deployments.
#[derive(Resource)]
#[tf(name = "harness_connector_newrelic", calls = Connector, data_source)]
#[tf(is = "type = NewRelic", under = "spec")]
pub struct NewRelic {
    #[tf(flatten)]
    connector: Connector,
    /// The address of the API, such as `https://insights-api.newrelic.com/`.
    url: String,
    /// The id of the New Relic account.
    #[tf(at = "newRelicAccountId")]
    account_id: String,
    /// The secret that holds the API key.
    api_key_ref: SecretRef,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}
