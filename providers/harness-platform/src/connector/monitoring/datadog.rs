use provider_core::Resource;

use crate::connector::{Connector, SecretRef};

use crate::connector::parts::Delegates;

/// A connection to Datadog, whose metrics and logs verify deployments.
#[derive(Resource)]
#[tf(name = "harness_connector_datadog", calls = Connector, data_source(delegate_selectors))]
#[tf(is = "type = Datadog", under = "spec")]
pub struct Datadog {
    #[tf(flatten)]
    connector: Connector,
    /// The address of the API, such as `https://app.datadoghq.com/api/`.
    url: String,
    /// The secret that holds the API key.
    api_key_ref: SecretRef,
    /// The secret that holds the application key.
    application_key_ref: SecretRef,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}
