use provider_core::{Block, Document, DocumentExt, Resource, Result, Url};

use super::Login;
use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{Delegates, Nothing};

/// A connection to Splunk, whose logs verify deployments.
#[derive(Resource)]
#[tf(name = "harness_connector_splunk", calls = Connector, data_source)]
#[tf(is = "type = Splunk", under = "spec")]
#[tf(at_most_one_of(username_password, bearer_token, hec_token, no_authentication))]
#[tf(at_most_one_of(username, bearer_token, hec_token, no_authentication))]
#[tf(on_read = Self::name_method)]
pub struct Splunk {
    #[tf(flatten)]
    connector: Connector,
    /// The address of the management API, usually on port 8089.
    #[tf(at = "splunkUrl")]
    url: Url,
    /// The id of your Harness account.
    account_id: String,
    /// The user name.
    #[tf(unstored_server_default, when = "type = UsernamePassword")]
    #[tf(follows(username_password, bearer_token, hec_token, no_authentication))]
    #[tf(deprecated = "Use the `username_password` block.")]
    username: Option<String>,
    /// The secret that holds the password.
    #[tf(unstored_server_default, when = "type = UsernamePassword")]
    #[tf(follows(username_password, bearer_token, hec_token, no_authentication))]
    #[tf(deprecated = "Use the `username_password` block.")]
    password_ref: Option<SecretRef>,
    /// Signs in with a user name and a password.
    #[tf(inline, server_default, when = "type = UsernamePassword")]
    username_password: Option<Login>,
    /// Signs in with an authentication token.
    #[tf(inline, when = "type = Bearer Token(HTTP Header)")]
    bearer_token: Option<BearerToken>,
    /// Signs in with a token of the HTTP Event Collector.
    #[tf(inline, when = "type = HEC Token")]
    hec_token: Option<HecToken>,
    /// Does not sign in. The block is empty.
    #[tf(inline, when = "type = Anonymous")]
    no_authentication: Option<Nothing>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}

impl Splunk {
    /// A connector from before there were other ways to sign in names none.
    fn name_method(reply: &mut Document) -> Result<()> {
        if reply.at("spec.type").is_none() && reply.at("spec.passwordRef").is_some() {
            reply.put("spec.type", "UsernamePassword");
        }
        Ok(())
    }
}

#[derive(Block)]
struct BearerToken {
    /// The secret that holds the token.
    #[tf(at = "tokenRef")]
    bearer_token_ref: SecretRef,
}

#[derive(Block)]
struct HecToken {
    /// The secret that holds the token.
    #[tf(at = "tokenRef")]
    hec_token_ref: SecretRef,
}
