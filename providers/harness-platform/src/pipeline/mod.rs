//! Pipelines, and what they are made of and started by.

mod default_images;
mod gitx_webhook;
mod header;
mod input_set;
mod list;
mod overlay_input_set;
#[allow(clippy::module_inception, reason = "each type has a file of its name")]
mod pipeline;
mod storage;
mod template;
mod trigger;
mod v1;
mod verdict;
mod yaml_version;

use harness_platform_api::Platform;
use provider_core::Types;

use crate::rest::RestTypes;

pub use self::yaml_version::{is_v1_pipeline, is_v1_template};

pub fn types(types: &mut Types<Platform>) {
    types.family("Pipelines");
    types.rest::<pipeline::Pipeline>();
    types.data_source::<list::PipelineList>();
    types.rest::<template::Template>();
    types.rest::<input_set::InputSet>();
    types.rest::<overlay_input_set::OverlayInputSet>();
    types.rest::<trigger::Trigger>();
    types.rest::<gitx_webhook::GitxWebhook>();
    types.rest::<default_images::DefaultImage>();
    types.data_source::<default_images::DefaultImages>();
}
