//! The Internal Developer Portal: its catalog, and the environments made from blueprints.

mod blueprint;
mod catalog;
mod entity;
mod environment;
mod git_details;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("Developer portal");
    types.resource::<entity::CatalogEntity>();
    types.resource::<blueprint::Blueprint>();
    types.resource::<environment::Environment>();
}
