//! Policy as code: rules in Rego, and the sets that enforce them.

mod rule;
mod set;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("Policies");
    types.resource::<rule::Policy>();
    types.resource::<set::PolicySet>();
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

/// The body of an update, which the path and the query address.
fn as_patch(body: Document) -> Document {
    let mut body = unscoped(body);
    body.remove("identifier");
    body
}
