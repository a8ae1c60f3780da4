//! Who may do what: users, groups, permissions and API keys.

mod api_key;
mod group;
mod group_permissions;
mod membership;
mod permissions;
mod sso_provider;
mod user;

use crate::common::*;

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Users and access");
    types.resource::<api_key::ApiKey>();
    types.resource::<group::Group>();
    types.resource::<group_permissions::GroupPermissions>();
    types.resource::<membership::Membership>();
    types.resource::<user::User>();
    types.data_source::<sso_provider::SsoProvider>();
}

/// The name of a user or a group, which Harness stores without the spaces around it.
type TrimmedName = Trimmed;

/// Harness rewrites whole groups and invites, and takes no lock for it.
fn groups_lock() -> Option<String> {
    Some("user groups".to_owned())
}
