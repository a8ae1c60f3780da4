use provider_core::{Block, Choice, Resource};

use super::HttpOrSsh;
use crate::connector::parts::{Delegates, OffDelegate, Token, Username};

use crate::connector::Connector;

/// A connection to the Git repositories of Azure DevOps.
#[derive(Resource)]
#[tf(name = "harness_connector_azure_repo", calls = Connector, data_source)]
#[tf(is = "type = AzureRepo", under = "spec")]
pub struct AzureRepo {
    #[tf(flatten)]
    connector: Connector,
    /// The address of a repository, or of the Azure DevOps project that holds repositories.
    url: String,
    /// Which of the two `url` is.
    #[tf(at = "type")]
    connection_type: ConnectionType,
    /// For a `Project` connector, the repository that Harness tests the connection with.
    validation_repo: Option<String>,
    /// How Harness signs in to clone.
    #[tf(at = "authentication")]
    credentials: HttpOrSsh<Http>,
    /// How Harness signs in to Azure's API, for webhooks, statuses and objects stored in Git.
    #[tf(at = "apiAccess.spec", when = "apiAccess.type = Token")]
    api_authentication: Option<Token>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
    #[tf(flatten, at = "spec")]
    off_delegate: OffDelegate,
}

#[derive(Choice)]
enum ConnectionType {
    Project,
    Repo,
}

#[derive(Block)]
#[tf(is = "type = UsernameToken")]
struct Http {
    #[tf(flatten, at = "spec")]
    username: Username,
    #[tf(flatten, at = "spec")]
    token: Token,
}
