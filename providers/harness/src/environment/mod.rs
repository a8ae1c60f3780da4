//! Environments, and what they override in services.

mod resource;
mod values;

use crate::common::*;

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Environments");
    types.resource::<resource::Environment>();
}

/// Completes a sentence about an override.
fn for_service(service: Option<&str>) -> String {
    service.map_or("for all services".to_owned(), |name| {
        format!("for {name:?}")
    })
}
