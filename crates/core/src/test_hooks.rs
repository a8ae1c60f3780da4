//! What a provider's process does differently under test.

use crate::engine::Engine;

/// With this variable set to a list of names, a debug build serves only those resources and data
/// sources, which saves the CLI from loading every schema.
pub const ONLY_TYPES: &str = "TF_PROVIDER_ONLY_TYPES";

pub(crate) fn with_only_types(mut engine: Engine) -> Engine {
    // An optimised build of the whole workspace has this feature too, and must serve every type.
    if cfg!(debug_assertions)
        && let Ok(names) = std::env::var(ONLY_TYPES)
    {
        let is_named = |name: &str| names.split(',').any(|it| it == name);
        engine.catalog.resources.retain(|name, _| is_named(name));
        engine.catalog.data_sources.retain(|name, _| is_named(name));
    }
    engine
}
