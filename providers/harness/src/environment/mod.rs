//! Environments, and what they override in services.

#[allow(clippy::module_inception, reason = "each type has a file of its name")]
mod environment;
mod values;

use harness_first_gen_api::FirstGen;
use provider_core::Types;

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Environments");
    types.resource::<environment::Environment>();
}

/// Completes a sentence about an override.
fn for_service(service: Option<&str>) -> String {
    service.map_or("for all services".to_owned(), |name| {
        format!("for {name:?}")
    })
}
