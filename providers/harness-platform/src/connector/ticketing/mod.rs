//! Connectors to issue trackers.

mod jira;
mod service_now;

use harness_platform_api::Platform;
use provider_core::{Block, Types};

use crate::rest::RestTypes;

use crate::connector::SecretRef;

pub fn types(types: &mut Types<Platform>) {
    types.family("Connectors: ticketing");
    types.rest::<jira::Jira>();
    types.rest::<service_now::ServiceNow>();
}

/// Where the login was before there was an `auth` block. Harness fills it in from that block.
#[derive(Block)]
struct OldLogin {
    /// A copy of the user name in `auth`. There is no need to set it.
    #[tf(server_default, follows(auth))]
    username: Option<String>,
    /// A copy of `username_ref` in `auth`. There is no need to set it.
    #[tf(server_default, follows(auth))]
    username_ref: Option<SecretRef>,
    /// A copy of `password_ref` in `auth`. There is no need to set it.
    #[tf(server_default, follows(auth))]
    password_ref: Option<SecretRef>,
}
