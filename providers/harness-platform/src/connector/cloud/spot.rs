use provider_core::{Block, Resource};

use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{Delegates, OnDelegate};

/// A connection to Spot, for deployments to Elastigroups.
#[derive(Resource)]
#[tf(name = "harness_connector_spot", calls = Connector, data_source)]
#[tf(is = "type = Spot", under = "spec")]
pub struct Spot {
    #[tf(flatten)]
    connector: Connector,
    /// Signs in with a permanent token.
    #[tf(inline, when = "credential.type = PermanentTokenConfig")]
    permanent_token: PermanentToken,
}

#[derive(Block)]
#[tf(
    under = "credential.spec",
    exactly_one_of(spot_account_id, spot_account_id_ref)
)]
struct PermanentToken {
    /// The id of the Spot account, such as `act-12345678`.
    spot_account_id: Option<String>,
    /// The secret that holds the id of the Spot account.
    spot_account_id_ref: Option<SecretRef>,
    /// The secret that holds the token.
    api_token_ref: SecretRef,
    #[tf(flatten)]
    delegates: Delegates,
    #[tf(flatten)]
    on_delegate: OnDelegate,
}
