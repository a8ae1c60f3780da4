//! Who may do what: users, groups, permissions and API keys.

mod add_user_to_group;
mod api_key;
mod permissions;
mod sso_provider;
mod user;
mod user_group;
mod user_group_permissions;

use harness_first_gen_api::FirstGen;
use provider_core::Types;

use crate::common::Trimmed;

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Users and access");
    types.resource::<api_key::ApiKey>();
    types.resource::<user_group::Group>();
    types.resource::<user_group_permissions::GroupPermissions>();
    types.resource::<add_user_to_group::Membership>();
    types.resource::<user::User>();
    types.data_source::<sso_provider::SsoProvider>();
}

/// The name of a user or a group, which Harness stores without the spaces around it.
type TrimmedName = Trimmed;

/// Harness rewrites whole groups and invites, and takes no lock for it.
fn groups_lock() -> Option<String> {
    Some("user groups".to_owned())
}
