//! Arguments that many kinds of connector share.

use std::fmt::Display;

use provider_core::{Block, Choice, Error, Result, Set};

use crate::connector::SecretRef;

#[derive(Block)]
pub struct Delegates {
    /// Only delegates with all of these tags use the connector.
    delegate_selectors: Set<String>,
}

#[derive(Block)]
pub struct OnDelegate {
    /// Connects through a delegate, and not from Harness's own servers.
    #[tf(default = true)]
    execute_on_delegate: bool,
}

#[derive(Block)]
pub struct OffDelegate {
    /// Connects through a delegate, and not from Harness's own servers.
    #[tf(default = false)]
    execute_on_delegate: bool,
}

#[derive(Block)]
pub struct OnDelegateAtFirst {
    /// Connects through a delegate, and not from Harness's own servers. Left out, it stays as it
    /// is, and a new connector does so.
    #[tf(server_default)]
    execute_on_delegate: Option<bool>,
}

/// A user name, written out or kept in a secret.
#[derive(Block)]
#[tf(exactly_one_of(username, username_ref))]
pub struct Username {
    /// The user name.
    username: Option<String>,
    /// The secret that holds the user name.
    username_ref: Option<SecretRef>,
}

#[derive(Block)]
pub struct UsernamePassword {
    #[tf(flatten)]
    username: Username,
    /// The secret that holds the password.
    password_ref: SecretRef,
}

#[derive(Block)]
pub struct Token {
    /// The secret that holds the token.
    token_ref: SecretRef,
}

/// A block that says all by being there.
#[derive(Block)]
pub struct Nothing {}

#[derive(Block)]
pub struct AzureCloud {
    /// Which of Microsoft's clouds it is. A new connector is for `AZURE`.
    #[tf(server_default, otherwise = "azureEnvironmentType = AZURE")]
    azure_environment_type: Option<AzureEnvironment>,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum AzureEnvironment {
    Azure,
    AzureUsGovernment,
}

#[derive(Choice, PartialEq)]
pub enum ManagedIdentity {
    #[tf(name = "SystemAssignedManagedIdentity")]
    SystemAssigned,
    #[tf(name = "UserAssignedManagedIdentity")]
    UserAssigned,
}

#[derive(Block)]
pub struct GcpOidc {
    /// The number of the Google Cloud project that holds the pool.
    gcp_project_id: String,
    #[tf(flatten)]
    identity: WorkloadIdentity,
}

#[derive(Block)]
pub struct WorkloadIdentity {
    /// The id of the workload identity pool.
    workload_pool_id: String,
    /// The id of the pool's provider that trusts Harness.
    provider_id: String,
    /// The service account to act as.
    service_account_email: String,
}

/// Checks an `argument` that names a way of signing in against the ways that are written out.
pub fn selects<T: PartialEq + Display>(
    argument: &'static str,
    chosen: &T,
    is_written: &[(T, bool)],
) -> Result<()> {
    let mut written = is_written.iter().filter(|(_, is_written)| *is_written);
    written
        .find(|(way, _)| way != chosen)
        .map_or(Ok(()), |(way, _)| {
            let message =
                format!("`{argument}` is `{chosen}`, but the arguments beside it are for `{way}`.");
            Err(Error::new(message).at(argument))
        })
}
