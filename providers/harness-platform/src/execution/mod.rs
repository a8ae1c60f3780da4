//! Runs of pipelines, as an action and as a resource.

mod action;
#[allow(clippy::module_inception, reason = "each type has a file of its name")]
mod execution;
mod launch;
mod run;

use harness_platform_api::Platform;
use provider_core::Types;

use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("Pipelines");
    types.action::<action::RunPipeline>();
    types.rest::<execution::Execution>();
}
