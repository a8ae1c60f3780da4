//! Infrastructure as Code Management: workspaces, the registries of modules and providers, and
//! Ansible.

mod ansible;
mod inputs;
mod module;
mod provider;
mod variable_set;
mod workspace;

use std::collections::BTreeSet;

use harness_platform_api::{Address, Platform};
use provider_core::{Block, Codec, Error, Json, Result, Types, codec};

use crate::common::{Identifier, Scoped};
use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("Infrastructure as Code Management");
    workspace::types(types);
    types.rest::<variable_set::VariableSet>();
    module::types(types);
    provider::types(types);
    ansible::types(types);
}

/// In place of [`Entity`], for the types whose description or tags are of another kind.
#[derive(Block)]
struct Named<S: Scoped> {
    /// The id by which other objects refer to it, unique within its scope.
    #[tf(key)]
    identifier: Identifier,
    /// The name shown in Harness.
    #[tf(lookup)]
    name: String,
    #[tf(flatten)]
    place: S,
}

impl<S: Scoped> Named<S> {
    fn address(&self) -> Address {
        self.place.address().identifier(&self.identifier)
    }
}

/// Variables as an object with each under its `key`. Some replies hold that object as JSON text.
const BY_KEY: Codec = Codec {
    encode: |json| {
        let items = json.as_array().into_iter().flatten();
        let keyed = items.map(|item| {
            let key = item.get("key").and_then(Json::as_str);
            (key.unwrap_or_default(), item.clone())
        });
        Ok(keyed.collect())
    },
    decode: variables_in,
};

fn variables_in(json: &Json) -> Result<Json> {
    match json {
        Json::Object(variables) => Ok(variables.values().cloned().collect()),
        Json::String(text) if text.is_empty() => Ok(Json::Null),
        Json::String(text) => variables_in(&serde_json::from_str(text)?),
        other => codec::unchanged(other),
    }
}

/// Harness holds one of these blocks for each value of `field`, so a second would never settle.
fn no_repeats<'a>(
    block: &'static str,
    field: &str,
    values: impl IntoIterator<Item = &'a str>,
) -> Result<()> {
    let mut seen = BTreeSet::new();
    match values.into_iter().find(|value| !seen.insert(*value)) {
        Some(value) => Err(Error::new(format!(
            "Two `{block}` blocks have the `{field}` {value:?}."
        ))
        .at(block)),
        None => Ok(()),
    }
}
