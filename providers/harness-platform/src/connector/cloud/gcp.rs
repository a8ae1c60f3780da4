use provider_core::{Block, Declared, Resource};

use super::{Lenders, on_delegate_if_inherited};
use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{Delegates, GcpOidc};

/// A connection to Google Cloud.
#[derive(Resource)]
#[tf(name = "harness_connector_gcp", calls = Connector, data_source)]
#[tf(is = "type = Gcp", under = "spec")]
#[tf(exactly_one_of(manual, inherit_from_delegate, oidc_authentication))]
#[tf(on_send = on_delegate_if_inherited)]
pub struct Gcp {
    #[tf(flatten)]
    connector: Connector,
    /// Connects through a delegate, and not from Harness's own servers. Left out, it stays as it
    /// is, and a new connector does so only if it uses a delegate's identity.
    #[tf(server_default)]
    execute_on_delegate: Option<bool>,
    /// Signs in with a service account's key.
    #[tf(inline, when = "credential.type = ManualConfig")]
    manual: Option<Credential<Key>>,
    /// Uses the service account of the machine that a delegate runs on.
    #[tf(inline, merged, when = "credential.type = InheritFromDelegate")]
    inherit_from_delegate: Vec<Lenders>,
    /// Signs in through workload identity federation, with a token that Harness issues.
    #[tf(inline, merged, when = "credential.type = OidcAuthentication")]
    oidc_authentication: Vec<Credential<GcpOidc>>,
}

#[derive(Block)]
struct Credential<Proof: Declared> {
    #[tf(flatten, at = "credential.spec")]
    proof: Proof,
    #[tf(flatten)]
    delegates: Delegates,
}

#[derive(Block)]
struct Key {
    /// The secret that holds the key's JSON file.
    secret_key_ref: SecretRef,
}
