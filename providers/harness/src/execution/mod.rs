//! Runs of workflows and pipelines.

mod action;
mod launch;
mod outcome;
mod resource;
mod service_input;
pub mod variable_inputs;

use crate::common::*;

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Deployments").resource::<resource::Run>();
    types.action::<action::Execute>();
}
