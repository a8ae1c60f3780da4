use provider_core::{Block, Resource};

use super::{HttpOrSsh, Repository};
use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{Delegates, Nothing, OnDelegate};

/// A connection to GitHub or GitHub Enterprise.
#[derive(Resource)]
#[tf(name = "harness_connector_github", calls = Connector, data_source)]
#[tf(is = "type = Github", under = "spec")]
pub struct Github {
    #[tf(flatten)]
    connector: Connector,
    #[tf(flatten, at = "spec")]
    repository: Repository,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
    #[tf(flatten, at = "spec")]
    on_delegate: OnDelegate,
    /// How Harness signs in to clone.
    #[tf(at = "authentication")]
    credentials: HttpOrSsh<Http>,
    /// How Harness signs in to GitHub's API, for webhooks, statuses and objects stored in Git.
    #[tf(at = "apiAccess")]
    api_authentication: Option<ApiAccess>,
}

#[derive(Block)]
#[tf(
    under = "spec",
    exactly_one_of(username, username_ref, github_app, anonymous)
)]
#[tf(at_most_one_of(token_ref, github_app, anonymous))]
struct Http {
    /// The user name that goes with `token_ref`.
    #[tf(when = "/type = UsernameToken")]
    username: Option<String>,
    /// The secret that holds that user name.
    #[tf(when = "/type = UsernameToken")]
    username_ref: Option<SecretRef>,
    /// The secret that holds a personal access token.
    #[tf(when = "/type = UsernameToken")]
    token_ref: Option<SecretRef>,
    /// Signs in as a GitHub App.
    #[tf(inline, when = "/type = GithubApp")]
    github_app: Option<App>,
    /// Does not sign in. The block is empty.
    #[tf(at = "/", merged, when = "/type = Anonymous")]
    anonymous: Vec<Nothing>,
}

#[derive(Block)]
#[tf(exactly_one_of(token_ref, github_app))]
struct ApiAccess {
    /// The secret that holds a personal access token.
    #[tf(at = "spec.tokenRef", when = "type = Token")]
    token_ref: Option<SecretRef>,
    /// Signs in as a GitHub App.
    #[tf(at = "spec", when = "type = GithubApp")]
    github_app: Option<App>,
}

#[derive(Block)]
#[tf(exactly_one_of(application_id, application_id_ref))]
#[tf(exactly_one_of(installation_id, installation_id_ref))]
struct App {
    /// The app's id.
    application_id: Option<String>,
    /// The secret that holds the app's id.
    application_id_ref: Option<SecretRef>,
    /// The id of the app's installation.
    installation_id: Option<String>,
    /// The secret that holds the installation's id.
    installation_id_ref: Option<SecretRef>,
    /// The secret that holds the app's private key.
    private_key_ref: SecretRef,
}
