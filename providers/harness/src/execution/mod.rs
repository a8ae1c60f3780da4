//! Runs of workflows and pipelines.

mod action;
#[allow(clippy::module_inception, reason = "each type has a file of its name")]
mod execution;
mod launch;
mod outcome;
mod service_input;
pub mod variable_inputs;

use harness_first_gen_api::FirstGen;
use provider_core::Types;

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Deployments").resource::<execution::Run>();
    types.action::<action::Execute>();
}
