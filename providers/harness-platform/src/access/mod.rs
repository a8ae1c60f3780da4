//! Who may do what: users, groups, roles, and the credentials of machines.

mod api_key;
mod checks;
mod current_account;
mod current_user;
mod delegate_list;
mod delegate_manifest;
mod delegate_token;
mod delegate_version;
mod ephemeral;
mod ip_allowlist;
pub mod parts;
mod permissions;
mod resource_group;
mod role;
mod role_assignment;
mod service_account;
mod token;
mod user;
mod user_group;
mod user_group_member;

use harness_platform_api::Platform;
use provider_core::Types;

use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("Access control");
    types.rest::<user::User>();
    types.rest::<user_group::UserGroup>();
    types.rest::<user_group_member::UserGroupMember>();
    types.rest::<role::Role>();
    types.rest::<role_assignment::RoleAssignment>();
    types.rest::<resource_group::ResourceGroup>();
    types.rest::<service_account::ServiceAccount>();
    types.rest::<api_key::ApiKey>();
    types.rest::<token::Token>();
    types.ephemeral::<ephemeral::ShortToken>();
    types.rest::<ip_allowlist::IpAllowlist>();
    types.data_source::<permissions::Permissions>();
    types.data_source::<current_user::CurrentUser>();
    types.data_source::<current_account::CurrentAccount>();

    types.family("Delegates");
    types.rest::<delegate_token::DelegateToken>();
    types.ephemeral::<ephemeral::ShortDelegateToken>();
    types.rest::<delegate_manifest::KeptManifest>();
    types.data_source::<delegate_manifest::FreshManifest>();
    types.data_source::<delegate_list::DelegateList>();
    types.data_source::<delegate_version::DelegateVersion>();
}
