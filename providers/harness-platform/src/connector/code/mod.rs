//! Connectors to Git hosts.

mod github;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("Connectors: code repositories");
    types.resource::<github::Github>();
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
struct Ssh {
    /// The SSH key secret to sign in with.
    ssh_key_ref: String,
}
