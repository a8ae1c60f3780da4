//! Pipelines, and what they are made of and started by.

mod default_images;
mod gitx_webhook;
mod header;
mod input_set;
mod list;
#[allow(clippy::module_inception, reason = "each type has a file of its name")]
mod pipeline;
mod storage;
mod template;
mod trigger;
mod v1;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("Pipelines");
    types.resource::<pipeline::Pipeline>();
    types.data_source::<list::PipelineList>();
    types.resource::<template::Template>();
    types.resource::<input_set::InputSet>();
    types.resource::<trigger::Trigger>();
    types.resource::<gitx_webhook::GitxWebhook>();
    types.resource::<default_images::DefaultImage>();
    types.data_source::<default_images::DefaultImages>();
}
