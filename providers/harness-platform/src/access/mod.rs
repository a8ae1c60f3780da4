//! Who may do what: users, groups, roles, and the credentials of machines.

mod api_key;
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

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("Access control");
    types.resource::<user::User>();
    types.resource::<user_group::UserGroup>();
    types.resource::<role::Role>();
    types.resource::<role_assignment::RoleAssignment>();
    types.resource::<resource_group::ResourceGroup>();
    types.resource::<service_account::ServiceAccount>();
    types.resource::<api_key::ApiKey>();
    types.resource::<token::Token>();
    types.ephemeral::<ephemeral::ShortToken>();
    types.resource::<ip_allowlist::IpAllowlist>();
    types.data_source::<permissions::Permissions>();
    types.data_source::<current_user::CurrentUser>();
    types.data_source::<current_account::CurrentAccount>();

    types.family("Delegates");
    types.resource::<delegate_token::DelegateToken>();
    types.ephemeral::<ephemeral::ShortDelegateToken>();
    types.resource::<delegate_manifest::KeptManifest>();
    types.data_source::<delegate_manifest::FreshManifest>();
    types.data_source::<delegate_list::DelegateList>();
    types.data_source::<delegate_version::DelegateVersion>();
}
