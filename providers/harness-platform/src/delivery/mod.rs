//! What is deployed and where: services, environments, infrastructures and their overrides,
//! with the files, variables and freezes around them.

mod clusters_mapping;
mod environment;
mod environment_group;
mod file_store;
mod freeze;
mod freeze_time;
mod global_freeze;
mod header;
mod infrastructure;
mod lists;
mod oauth_provider;
mod overrides;
mod service;
mod variable;

use harness_platform_api::Platform;
use provider_core::{Document, DocumentExt, Types};

use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("Services and environments");
    types.rest::<service::Service>();
    types.rest::<environment::Environment>();
    types.rest::<infrastructure::Infrastructure>();
    types.rest::<environment_group::EnvironmentGroup>();
    types.rest::<clusters_mapping::ClustersMapping>();
    types.data_source::<lists::ServiceList>();
    types.data_source::<lists::EnvironmentList>();
    overrides::types(types);

    types.family("Files, variables and freezes");
    file_store::types(types);
    types.rest::<variable::Variable>();
    types.rest::<freeze::Freeze>();
    types.rest::<global_freeze::GlobalFreeze>();
    types.rest::<oauth_provider::OauthProvider>();
}

/// For `replace_when`, on a value that Harness lets be set only once.
fn was_set(old: &Option<String>, _: &Option<String>) -> bool {
    old.is_some()
}

/// A reference without its `account.` or `org.`.
fn unprefixed(reference: &str) -> &str {
    reference.split_once('.').map_or(reference, |(_, id)| id)
}

/// Harness adds and drops the prefixes of references. Puts back the one that it was asked with.
fn keep_prefix(object: &mut Document, key: &str, asked: &str) {
    if object.text_at(key).map(unprefixed) == Some(unprefixed(asked)) {
        object.put(key, asked);
    }
}
