use provider_core::{Block, Choice, Resource, Result, Text};

use crate::common::Trimmed;
use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{Delegates, Token, selects};

/// A connection to a Jenkins server, to run its jobs and fetch what they build.
#[derive(Resource)]
#[tf(name = "harness_connector_jenkins", calls = Connector, data_source)]
#[tf(is = "type = Jenkins", under = "spec")]
pub struct Jenkins {
    #[tf(flatten)]
    connector: Connector,
    /// The server's address.
    jenkins_url: Text<Trimmed>,
    /// How Harness signs in. Without it, Harness does not.
    #[tf(otherwise = "auth.type = Anonymous")]
    auth: Option<Auth>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}

#[derive(Block)]
#[tf(check(
    Self::check,
    needs(r#type, jenkins_user_name_password, jenkins_bearer_token)
))]
struct Auth {
    /// Which of the blocks beside it is used, if any.
    #[tf(default = "Anonymous")]
    r#type: Method,
    /// Signs in with a user name, and a password or an API token.
    #[tf(at = "spec", when = "type = UsernamePassword")]
    jenkins_user_name_password: Option<User>,
    /// Sends a bearer token.
    #[tf(at = "spec", when = "type = Bearer Token(HTTP Header)")]
    jenkins_bearer_token: Option<Token>,
}

impl Auth {
    fn check(&self) -> Result<()> {
        let has_password = self.jenkins_user_name_password.is_some();
        let has_token = self.jenkins_bearer_token.is_some();
        let blocks = [
            (Method::UsernamePassword, has_password),
            (Method::BearerToken, has_token),
            (Method::Anonymous, !has_password && !has_token),
        ];
        selects("type", &self.r#type, &blocks)
    }
}

#[derive(Choice, PartialEq)]
enum Method {
    Anonymous,
    UsernamePassword,
    #[tf(name = "Bearer Token(HTTP Header)")]
    BearerToken,
}

#[derive(Block)]
struct User {
    /// The user name.
    username: Option<String>,
    /// The secret that holds the user name.
    username_ref: Option<SecretRef>,
    /// The secret that holds the password or the API token.
    password_ref: SecretRef,
}
