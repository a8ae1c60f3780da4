//! The rules of each kind of object that GraphQL writes.

pub mod api_keys;
pub mod applications;
pub mod cloud_providers;
pub mod credentials;
mod cron;
pub mod delegates;
pub mod executions;
pub mod git_connectors;
pub mod groups;
pub mod inputs;
pub mod permissions;
pub mod secret_references;
pub mod secrets;
mod trigger_actions;
mod trigger_conditions;
pub mod triggers;
pub mod usage_scope;
pub mod users;

use serde_json::json;

use super::account::Account;
use super::kind::Kind;
use super::outside::SecretManagerType;
use super::yaml::stored_settings;

/// Gives the account what a new one has.
pub fn seed(account: &mut Account) {
    let manager = json!({"encryptionType": SecretManagerType::Local, "default": true});
    account.seed(
        Kind::SecretManager,
        None,
        "Harness Secrets Manager",
        manager,
    );
    let email = "admin@example.com";
    let admin = account.seed(
        Kind::User,
        None,
        email,
        json!({"name": "Admin", "email": email, "isEmailVerified": true}),
    );
    let group = json!({"userIds": [admin], "permissions": permissions::of_administrators()});
    account.seed(Kind::UserGroup, None, groups::ADMINISTRATORS, group);
    for kind in [Kind::Defaults, Kind::Tags] {
        account.seed(kind, None, "", stored_settings(kind));
    }
}
