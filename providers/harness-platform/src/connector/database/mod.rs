//! Connectors to databases.

mod credentials;
mod jdbc;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("Connectors: databases");
    types.rest::<jdbc::Jdbc>();
}
