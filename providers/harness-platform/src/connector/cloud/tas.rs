use provider_core::{Block, Choice, Resource};

use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{Delegates, UsernamePassword};

/// A connection to Tanzu Application Service, or to another Cloud Foundry.
#[derive(Resource)]
#[tf(name = "harness_connector_tas", calls = Connector, data_source)]
#[tf(is = "type = Tas", under = "spec")]
pub struct Tas {
    #[tf(flatten)]
    connector: Connector,
    /// How Harness signs in.
    #[tf(at = "credential")]
    credentials: Credentials,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
    /// Connects through a delegate, and not from Harness's own servers. Left out, it stays as it
    /// is, and a new connector does so.
    #[tf(unstored_server_default)]
    execute_on_delegate: Option<bool>,
}

#[derive(Block)]
struct Credentials {
    /// The way of signing in. There is only one.
    r#type: Method,
    /// Signs in with a user name and a password.
    #[tf(at = "spec")]
    tas_manual_details: Manual,
}

#[derive(Choice)]
enum Method {
    ManualConfig,
}

#[derive(Block)]
struct Manual {
    /// The address of the foundation's API.
    endpoint_url: String,
    #[tf(flatten)]
    login: UsernamePassword,
    /// The secret that holds a refresh token, which is then used in place of the password.
    #[tf(at = "refreshTokenRef")]
    reference_token: Option<SecretRef>,
}
