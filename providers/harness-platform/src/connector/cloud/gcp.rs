use super::Lenders;
use super::OnDelegateIfInherited;
use crate::common::*;
use crate::connector::Connector;
use crate::connector::parts::{Delegates, GcpOidc};

/// A connection to Google Cloud.
#[derive(Resource)]
#[tf(name = "harness_connector_gcp", calls = Connector, data_source)]
#[tf(is = "type = Gcp", under = "spec")]
#[tf(exactly_one_of(manual, inherit_from_delegate, oidc_authentication))]
pub struct Gcp {
    #[tf(flatten)]
    connector: Connector,
    #[tf(flatten)]
    on_delegate: OnDelegateIfInherited,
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
    secret_key_ref: String,
}
