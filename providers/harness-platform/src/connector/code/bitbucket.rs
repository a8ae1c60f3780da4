use provider_core::{Block, Choice, Resource, Result};

use super::{HttpOrSsh, Repository};
use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{Delegates, OnDelegateAtFirst, Token, Username, selects};

/// A connection to Bitbucket Cloud or Bitbucket Data Center.
#[derive(Resource)]
#[tf(name = "harness_connector_bitbucket", calls = Connector, data_source)]
#[tf(is = "type = Bitbucket", under = "spec")]
pub struct Bitbucket {
    #[tf(flatten)]
    connector: Connector,
    #[tf(flatten, at = "spec")]
    repository: Repository,
    /// How Harness signs in to clone.
    #[tf(at = "authentication")]
    credentials: HttpOrSsh<Http>,
    /// How Harness signs in to Bitbucket's API, for webhooks, statuses and objects stored in Git.
    #[tf(at = "apiAccess")]
    api_authentication: Option<ApiAccess>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
    #[tf(flatten, at = "spec")]
    on_delegate: OnDelegateAtFirst,
}

#[derive(Block)]
#[tf(is = "type = UsernamePassword", under = "spec")]
struct Http {
    #[tf(flatten, at = "spec")]
    username: Username,
    /// The secret that holds the password, or a token in its place.
    password_ref: Option<SecretRef>,
}

#[derive(Block)]
#[tf(
    under = "spec",
    check(
        Self::check,
        needs(auth_type, username, username_ref, email, email_ref)
    )
)]
#[tf(at_most_one_of(username, username_ref, email, email_ref))]
struct ApiAccess {
    /// What goes with the token: a user name, nothing, or an email address.
    #[tf(at = "/type", default = "UsernameToken")]
    auth_type: Method,
    /// For `UsernameToken`, the user name.
    username: Option<String>,
    /// For `UsernameToken`, the secret that holds the user name.
    username_ref: Option<SecretRef>,
    /// For `EmailAndApiToken`, the address of the Atlassian account.
    email: Option<String>,
    /// For `EmailAndApiToken`, the secret that holds that address.
    email_ref: Option<SecretRef>,
    #[tf(flatten, at = "spec")]
    token: Token,
}

impl ApiAccess {
    fn check(&self) -> Result<()> {
        let has_user = self.username.is_some() || self.username_ref.is_some();
        let has_email = self.email.is_some() || self.email_ref.is_some();
        let given = [
            (Method::UsernameToken, has_user),
            (Method::EmailAndApiToken, has_email),
            (Method::AccessToken, !has_user && !has_email),
        ];
        selects("auth_type", &self.auth_type, &given)
    }
}

#[derive(Choice, PartialEq)]
#[allow(clippy::enum_variant_names, reason = "they are Harness's names")]
enum Method {
    UsernameToken,
    AccessToken,
    EmailAndApiToken,
}
