//! Triggers. Harness reads one back in another shape than it takes, so each part has a step that
//! turns its reply into the shape of its input.

mod action;
mod condition;
mod data_source;
mod resource;
mod selection;
mod webhook;
mod webhook_event;

use crate::common::*;

pub fn types(types: &mut Types<FirstGen>) {
    types
        .family("Deployments")
        .resource::<resource::Trigger>()
        .data_source::<data_source::TriggerLookup>();
}
