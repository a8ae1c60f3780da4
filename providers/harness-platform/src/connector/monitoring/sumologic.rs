use provider_core::Resource;

use crate::connector::{Connector, SecretRef};

use crate::connector::parts::Delegates;

/// A connection to Sumo Logic, whose metrics and logs verify deployments.
#[derive(Resource)]
#[tf(name = "harness_connector_sumologic", calls = Connector, data_source)]
#[tf(is = "type = SumoLogic", under = "spec")]
pub struct SumoLogic {
    #[tf(flatten)]
    connector: Connector,
    /// The address of the API, such as `https://api.us2.sumologic.com/`.
    url: String,
    /// The secret that holds the access id.
    access_id_ref: SecretRef,
    /// The secret that holds the access key.
    access_key_ref: SecretRef,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}
