//! The types that Chaos Engineering serves over GraphQL.

mod hub;
mod hub_sync;
mod image_registry;
mod security_governance_condition;
mod security_governance_rule;

use harness_platform_api::{Chaos, Platform};
use provider_core::{Document, DocumentExt, Error, Result, Types};

use crate::common::{Scoped, only_one};

pub fn types(types: &mut Types<Platform>) {
    types.resource::<hub::Hub>();
    types.resource::<hub_sync::HubSync>();
    types.action::<hub_sync::SyncHub>();
    types.resource::<image_registry::ImageRegistry>();
    types.resource::<security_governance_condition::Condition>();
    types.resource::<security_governance_rule::Rule>();
}

fn chaos(api: &Platform, place: &impl Scoped) -> Chaos {
    api.at(&place.scope()).chaos()
}

/// For a data source with no `id`: the id, at `path`, of the one of `listed` that has this name.
fn id_by_name(name: &str, path: &str, listed: &[Document]) -> Result<Option<String>> {
    if name.is_empty() {
        return Err(Error::new("Give `id` or `name`."));
    }
    let named = listed.iter().filter(|it| it.text_at("name") == Some(name));
    only_one(named.filter_map(|it| it.text_at(path).map(str::to_owned))).map_err(|error| {
        Error::new(error.to_string()).with_hint("Look it up by `id`, which is unique.")
    })
}
