use provider_core::{Block, Resource, Url};

use super::Login;
use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{Delegates, Nothing};

/// A connection to Elasticsearch, whose logs verify deployments.
#[derive(Resource)]
#[tf(name = "harness_connector_elasticsearch", calls = Connector, data_source)]
#[tf(is = "type = ElasticSearch", under = "spec")]
#[tf(at_most_one_of(username_password, api_token, no_authentication))]
pub struct Elasticsearch {
    #[tf(flatten)]
    connector: Connector,
    /// The cluster's address.
    url: Url,
    /// Signs in with a user name and a password.
    #[tf(inline, when = "authType = UsernamePassword")]
    username_password: Option<Login>,
    /// Signs in with an API key.
    #[tf(inline, when = "authType = ApiClientToken")]
    api_token: Option<ApiKey>,
    /// Does not sign in, which is the default. The block is empty.
    #[tf(
        inline,
        server_default,
        when = "authType = None",
        otherwise = "authType = None"
    )]
    no_authentication: Option<Nothing>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}

#[derive(Block)]
struct ApiKey {
    /// The key's id.
    #[tf(at = "apiKeyId")]
    client_id: String,
    /// The secret that holds the key.
    #[tf(at = "apiKeyRef")]
    client_secret_ref: SecretRef,
}
