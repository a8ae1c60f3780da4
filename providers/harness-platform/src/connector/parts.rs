//! Arguments that many kinds of connector share.
//!
//! An argument that ends in `_ref` names a secret: `id` in the connector's own project, `org.id`
//! or `account.id` above it.

use crate::common::*;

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

/// A user name, written out or kept in a secret.
#[derive(Block)]
#[tf(exactly_one_of(username, username_ref))]
pub struct Username {
    /// The user name.
    username: Option<String>,
    /// The secret that holds the user name.
    username_ref: Option<String>,
}

#[derive(Block)]
pub struct UsernamePassword {
    #[tf(flatten)]
    username: Username,
    /// The secret that holds the password.
    password_ref: String,
}
