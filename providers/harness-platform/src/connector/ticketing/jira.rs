use provider_core::{Block, Choice, Resource, Result};

use super::OldLogin;
use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{Delegates, UsernamePassword, selects};

/// A connection to Jira, to create and update issues and to wait on them for approval.
#[derive(Resource)]
#[tf(name = "harness_connector_jira", calls = Connector, data_source)]
#[tf(is = "type = Jira", under = "spec")]
pub struct Jira {
    #[tf(flatten)]
    connector: Connector,
    /// The site's address, such as `https://example.atlassian.net`.
    #[tf(at = "jiraUrl")]
    url: String,
    /// How Harness signs in.
    auth: Auth,
    #[tf(flatten, at = "spec")]
    old_login: OldLogin,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}

#[derive(Block)]
#[tf(
    exactly_one_of(username_password, personal_access_token),
    check(Self::check, needs(auth_type))
)]
struct Auth {
    /// Which of the blocks beside it is used.
    #[tf(at = "type")]
    auth_type: Method,
    /// Signs in with a user name, and a password or an API token.
    #[tf(at = "spec", when = "type = UsernamePassword")]
    username_password: Option<UsernamePassword>,
    /// Signs in with a personal access token, on Jira Data Center.
    #[tf(at = "spec", when = "type = PersonalAccessToken")]
    personal_access_token: Option<AccessToken>,
}

impl Auth {
    fn check(&self) -> Result<()> {
        let blocks = [
            (Method::UsernamePassword, self.username_password.is_some()),
            (
                Method::PersonalAccessToken,
                self.personal_access_token.is_some(),
            ),
        ];
        selects("auth_type", &self.auth_type, &blocks)
    }
}

#[derive(Choice, PartialEq)]
enum Method {
    UsernamePassword,
    PersonalAccessToken,
}

#[derive(Block)]
struct AccessToken {
    /// The secret that holds the token.
    pat_ref: SecretRef,
}
