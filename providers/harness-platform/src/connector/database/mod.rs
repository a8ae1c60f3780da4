//! Connectors to databases.

mod credentials;
mod jdbc;

use harness_platform_api::Platform;
use provider_core::Types;

use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("Connectors: databases");
    types.rest::<jdbc::Jdbc>();
}
