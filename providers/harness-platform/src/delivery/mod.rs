//! What is deployed and where: services, environments, infrastructures and their overrides.

mod clusters_mapping;
mod environment;
mod environment_group;
mod git;
mod header;
mod infrastructure;
mod lists;
mod overrides;
mod service;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("Services and environments");
    types.resource::<service::Service>();
    types.resource::<environment::Environment>();
    types.resource::<infrastructure::Infrastructure>();
    types.resource::<environment_group::EnvironmentGroup>();
    types.resource::<clusters_mapping::ClustersMapping>();
    types.data_source::<lists::ServiceList>();
    types.data_source::<lists::EnvironmentList>();
    overrides::types(types);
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
