//! Triggers. Harness reads one back in another shape than it takes, so each part has a step that
//! turns its reply into the shape of its input.

mod action;
mod condition;
mod data_source;
mod selection;
#[allow(clippy::module_inception, reason = "each type has a file of its name")]
mod trigger;
mod webhook;
mod webhook_event;

use harness_first_gen_api::FirstGen;
use provider_core::Types;

pub fn types(types: &mut Types<FirstGen>) {
    types
        .family("Deployments")
        .resource::<trigger::Trigger>()
        .data_source::<data_source::TriggerLookup>();
}
