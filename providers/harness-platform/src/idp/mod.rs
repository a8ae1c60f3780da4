//! The Internal Developer Portal: its catalog, and the environments made from blueprints.

mod blueprint;
mod catalog;
mod catalog_entity;
mod environment;
mod git_details;

use harness_platform_api::Platform;
use provider_core::Types;

use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("Developer portal");
    types.rest::<catalog_entity::CatalogEntity>();
    types.rest::<blueprint::Blueprint>();
    types.rest::<environment::Environment>();
}
