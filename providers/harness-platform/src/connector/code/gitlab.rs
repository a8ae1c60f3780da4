use provider_core::{Block, Resource};

use super::{HttpOrSsh, Repository};
use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{Delegates, OffDelegate, Token, Username};

/// A connection to GitLab.
#[derive(Resource)]
#[tf(name = "harness_connector_gitlab", calls = Connector, data_source)]
#[tf(is = "type = Gitlab", under = "spec")]
pub struct Gitlab {
    #[tf(flatten)]
    connector: Connector,
    #[tf(flatten, at = "spec")]
    repository: Repository,
    /// How Harness signs in to clone.
    #[tf(at = "authentication")]
    credentials: HttpOrSsh<Http>,
    /// How Harness signs in to GitLab's API, for webhooks, statuses and objects stored in Git.
    #[tf(at = "apiAccess.spec", when = "apiAccess.type = Token")]
    api_authentication: Option<Token>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
    #[tf(flatten, at = "spec")]
    off_delegate: OffDelegate,
}

#[derive(Block)]
#[tf(exactly_one_of(token_ref, password_ref))]
struct Http {
    #[tf(flatten, at = "spec")]
    username: Username,
    /// The secret that holds an access token.
    #[tf(at = "spec.tokenRef", when = "type = UsernameToken")]
    token_ref: Option<SecretRef>,
    /// The secret that holds the password.
    #[tf(at = "spec.passwordRef", when = "type = UsernamePassword")]
    password_ref: Option<SecretRef>,
}
