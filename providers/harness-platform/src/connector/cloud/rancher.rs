use provider_core::{Block, Resource};

use crate::connector::{Connector, SecretRef};

use crate::connector::parts::Delegates;

/// A connection to a Rancher server, and through it to its clusters.
#[derive(Resource)]
#[tf(name = "harness_connector_rancher", calls = Connector, data_source(bearer_token))]
#[tf(is = "type = Rancher", under = "spec.credential.spec")]
#[tf(is = "spec.credential.type = ManualConfig")]
#[tf(is = "spec.credential.spec.auth.type = BearerToken")]
pub struct Rancher {
    #[tf(flatten)]
    connector: Connector,
    /// The server's address.
    rancher_url: String,
    /// Signs in with an API key.
    #[tf(inline)]
    bearer_token: Option<BearerToken>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}

#[derive(Block)]
struct BearerToken {
    /// The secret that holds the key's bearer token.
    #[tf(at = "auth.spec.passwordRef")]
    bearer_token_ref: SecretRef,
    /// The same as `bearer_token_ref`. A value that is written has no effect.
    #[tf(data_source_only, at = "auth.spec.passwordRef")]
    password_ref: Option<SecretRef>,
    /// The same as `rancher_url` beside the block. A value that is written has no effect.
    #[tf(data_source_only)]
    rancher_url: Option<String>,
}
