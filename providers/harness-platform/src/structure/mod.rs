//! Organizations and projects, the scopes that hold everything else.

mod contents;
mod organization;
mod project;
mod project_list;
mod setting;

use harness_platform_api::Platform;
use provider_core::Types;

use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("Organizations and projects");
    types.rest::<organization::Organization>();
    types.rest::<project::Project>();
    types.data_source::<project_list::ProjectList>();
    types.rest::<setting::Setting>();
}
