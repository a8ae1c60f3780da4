//! Organizations and projects, the scopes that hold everything else.

mod contents;
mod organization;
mod project;
mod project_list;
mod setting;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("Organizations and projects");
    types.resource::<organization::Organization>();
    types.resource::<project::Project>();
    types.data_source::<project_list::ProjectList>();
    types.resource::<setting::Setting>();
}
