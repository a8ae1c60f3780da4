//! Connectors to Git hosts.

mod azure_repo;
mod bitbucket;
mod git;
mod github;
mod gitlab;

use harness_platform_api::Platform;
use provider_core::{Block, Choice, Declared, Types};

use crate::rest::RestTypes;

use crate::connector::SecretRef;

pub fn types(types: &mut Types<Platform>) {
    types.family("Connectors: code repositories");
    types.rest::<azure_repo::AzureRepo>();
    types.rest::<bitbucket::Bitbucket>();
    types.rest::<git::Git>();
    types.rest::<github::Github>();
    types.rest::<gitlab::Gitlab>();
}

/// What a Git connector points at.
#[derive(Block)]
struct Repository {
    /// The address of a repository, or of the account that holds repositories.
    url: String,
    /// Which of the two `url` is.
    #[tf(at = "type")]
    connection_type: ConnectionType,
    /// For an `Account` connector, the repository that Harness tests the connection with.
    validation_repo: Option<String>,
}

#[derive(Choice)]
enum ConnectionType {
    Account,
    Repo,
}

#[derive(Block)]
#[tf(exactly_one_of(http, ssh))]
struct HttpOrSsh<Http: Declared> {
    /// Clones over HTTPS.
    #[tf(at = "spec", when = "type = Http")]
    http: Option<Http>,
    /// Clones over SSH.
    #[tf(at = "spec", when = "type = Ssh")]
    ssh: Option<Ssh>,
}

#[derive(Block)]
struct Ssh {
    /// The SSH key secret to sign in with.
    ssh_key_ref: SecretRef,
}
