use provider_core::{Block, Resource, Url};

use super::Login;
use crate::connector::{Connector, SecretRef};

use crate::connector::parts::Delegates;

/// A connection to AppDynamics, whose metrics verify deployments.
#[derive(Resource)]
#[tf(name = "harness_connector_appdynamics", calls = Connector, data_source)]
#[tf(is = "type = AppDynamics", under = "spec")]
#[tf(exactly_one_of(username_password, api_token))]
pub struct AppDynamics {
    #[tf(flatten)]
    connector: Connector,
    /// The controller's address.
    #[tf(at = "controllerUrl")]
    url: Url,
    /// The name of the AppDynamics account.
    #[tf(at = "accountname")]
    account_name: String,
    /// Signs in with a user name and a password.
    #[tf(inline, when = "authType = UsernamePassword")]
    username_password: Option<Login>,
    /// Signs in as an API client.
    #[tf(inline, when = "authType = ApiClientToken")]
    api_token: Option<ApiClient>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}

#[derive(Block)]
struct ApiClient {
    /// The client's name.
    client_id: String,
    /// The secret that holds the client's secret.
    client_secret_ref: SecretRef,
}
