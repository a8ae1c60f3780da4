//! Harness Artifact Registry: registries, and the rules that clean them up.

mod auth;
mod config;
mod lifecycle_rule;
mod registry;

use harness_platform_api::Platform;
use provider_core::{Document, Result, Types};

use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("Artifact registries");
    types.rest::<registry::Registry>();
    types.rest::<lifecycle_rule::LifecycleRule>();
}

/// For `on_send`: this service refuses some settings where they do not apply, even as `0` or `[]`.
fn leave_out_empties<T>(_: &T, body: &mut Document) -> Result<()> {
    body.retain(|_, value| *value != 0 && !value.as_array().is_some_and(Vec::is_empty));
    Ok(())
}
