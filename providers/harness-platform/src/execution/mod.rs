//! Runs of pipelines, as an action and as a resource.

mod action;
mod launch;
mod resource;
mod run;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("Pipelines");
    types.action::<action::RunPipeline>();
    types.resource::<resource::Execution>();
}
