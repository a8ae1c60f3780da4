//! Policy as code: rules in Rego, and the sets that enforce them.

#[allow(clippy::module_inception, reason = "each type has a file of its name")]
mod policy;
mod set;

use harness_platform_api::{Address, Platform};
use provider_core::{Block, Tags, Types};

use crate::common::{AnyScope, Identifier, NoTags, Scoped};
use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("Policies");
    types.rest::<policy::Policy>();
    types.rest::<set::PolicySet>();
}

/// In place of [`Entity`]: this service has no tags, and takes the scope in the query alone.
#[derive(Block)]
struct Named {
    /// The id by which other objects refer to it, unique within its scope.
    #[tf(key)]
    identifier: Identifier,
    /// The name shown in Harness.
    #[tf(lookup)]
    name: String,
    #[tf(flatten)]
    place: AnyScope,
    /// Harness has no place for these, so only the state holds them.
    #[tf(no_effect, resource_only)]
    #[tf(warning = "Harness keeps no tags on policies or policy sets.")]
    tags: Tags,
    #[tf(flatten)]
    looked_up: NoTags,
}

impl Named {
    fn address(&self) -> Address {
        self.place.address().identifier(&self.identifier)
    }
}
