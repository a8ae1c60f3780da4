//! Database DevOps: changelogs, and the databases that they are applied to.

mod instance;
mod schema;

use harness_platform_api::{Address, Platform};
use provider_core::{Block, Tags, Types};

use crate::common::{Identifier, InProject, Scoped};
use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("Database DevOps");
    types.rest::<schema::Schema>();
    types.rest::<instance::Instance>();
}

/// In place of [`Entity`]: this service has no descriptions, and takes the scope in the path alone.
#[derive(Block)]
struct Named {
    /// The id by which pipelines refer to it.
    #[tf(key)]
    identifier: Identifier,
    /// The name shown in Harness.
    #[tf(lookup)]
    name: String,
    /// What it is for. Harness has no place for this, so only the state holds it.
    #[tf(no_effect, lookup)]
    description: Option<String>,
    /// Tags, each `key:value` or `key`. A tag splits at its first colon.
    #[tf(always)]
    tags: Tags,
    #[tf(flatten)]
    place: InProject,
}

impl Named {
    fn address(&self) -> Address {
        self.place.address().identifier(&self.identifier)
    }
}
